#include "engine/base/Text.h"
#include "engine/data/SurveyResult.h"
#include "support/Students.h"
#include "support/Test.h"

using namespace shortlister;

namespace {

std::function<std::string(const std::string&)> times(double factor) {
    return [factor](const std::string& text) { return numberText(std::stod(text) * factor, 1); };
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void numbersWithUnitsAreNotTakenForCategories() {
        StudentFiles files;
        files.add("Ward", [](size_t row) { return "Ward " + std::to_string(row % 20); });
        files.add("Distance", [](size_t row) { return std::to_string(row % 20) + " km"; });
        files.add("Fees", [](size_t row) { return "RM " + std::to_string(900 + row); });
        VERIFY_CONTAINS(files.error(), "such as “0 km”");
        files.options.edit("Distance").kind = PredictorKind::Category;
        VERIFY_CONTAINS(files.error(), "such as “RM 900”");
        files.options.setUsed("Fees", false);
        QCOMPARE(files.error(), "");
    }

    void codesAndBandsAreNoNumbersWithUnits() {
        StudentFiles files;
        const auto add = [&](const char* header, const QString& pattern, size_t kinds) {
            files.add(header,
                      [&](size_t row) { return pattern.arg(2000 + row % kinds).toStdString(); });
        };
        add("Fee account", "FA10%1", 1000);
        add("Income band", "R%1 - R9999", 18);
        add("Grade 12 school", "School %1", 18);
        add("Season", "%1/2030", 18);
        add("Room", "%1A", 18);
        QCOMPARE(files.error(), "");
        QVERIFY(files.data().survey->find("Fee account")->identifies);
    }

    void otherCodesStopTheStudy() {
        StudentFiles files;
        files.past.add("Grant", inTurn("1|2"));
        files.applicants.add("Grant", inTurn("1|0"));
        VERIFY_CONTAINS(files.error(), "new.csv has 0, 1, but past.csv has 1, 2");
    }

    void aRenamedCategoryIsNamed() {
        StudentFiles files;
        files.applicants.change(
            "Field", [](const std::string& field) { return field == "Law" ? "Regte" : field; });
        VERIFY_CONTAINS(files.notices(), "no past student has Regte");
    }

    void initialsAreOfferedForMergingButGradesAreNot() {
        StudentFiles files;
        files.add("Gender", inTurn("female|male|F|female|M"));
        files.add("Symbol", inTurn("A|B|C|Absent"));
        const StudyData data = files.data();
        QCOMPARE(data.survey->find("Gender")->nearSpellings,
                 (decltype(Variable::nearSpellings){{"F", "female"}, {"M", "male"}}));
        QVERIFY(data.survey->find("Symbol")->nearSpellings.empty());
    }

    void aRowPastedTwiceIsCalledSo() {
        StudentFiles files;
        files.applicants.rows.push_back(files.applicants.rows[1]);
        VERIFY_CONTAINS(files.error(), "the same in every cell");
        files.options.edits = {{EditAction::Remove, Side::New, "N02"}};
        QCOMPARE(files.data().applicants->ids.size(), 30U);
    }

    void theOnlySpareHeaderIsOffered() {
        StudentFiles files;
        files.applicants.rename("Mark", "Punt");
        files.applicants.add("Town", inTurn("Paarl|George"));
        VERIFY_CONTAINS(files.error(), "--match \"Mark=Punt\"");
    }

    void yesAndNoMatchOneAndZero() {
        StudentFiles files;
        files.past.add("Grant", inTurn("1|0|0"));
        files.applicants.add("Grant", inTurn("Yes|no|J"));
        const std::vector<double> values = files.predictor(Side::New, "Grant").values;
        QCOMPARE(std::vector(values.begin(), values.begin() + 3), (std::vector{1.0, 0.0, 1.0}));
    }

    void aChangedScaleStopsTheStudy_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<double>("factor");
        QTest::addColumn<int>("applicants");
        QTest::newRow("marks out of 7") << "Mark" << 0.07 << 30;
        QTest::newRow("three with marks out of 7") << "Mark" << 0.07 << 3;
        QTest::newRow("marks out of 200") << "Mark" << 2.0 << 30;
        QTest::newRow("six with monthly income") << "Income" << 1.0 / 12 << 6;
        QTest::newRow("yearly income") << "Income" << 12.0 << 30;
    }

    void aChangedScaleStopsTheStudy() {
        QFETCH(QString, column);
        QFETCH(double, factor);
        QFETCH(int, applicants);
        StudentFiles files{.applicants = Students::applicants(static_cast<size_t>(applicants))};
        files.applicants.change(column.toStdString(), times(factor));
        VERIFY_CONTAINS(files.error(), column + " seems to have changed its scale");
        for (const ColumnSettings& settled :
             {ColumnSettings{.applicants = {.factor = 1 / factor}}, ColumnSettings{.used = false},
              ColumnSettings{.scaleConfirmed = true}}) {
            files.options.edit(column.toStdString()) = settled;
            QCOMPARE(files.error(), "");
            QVERIFY(files.data().suspects.empty());
        }
    }

    void driftIsOnlyNoted() {
        StudentFiles files{.applicants = Students::applicants(100)};
        files.applicants.change("Income", times(2.0));
        VERIFY_CONTAINS(files.notices(), "Income has drifted");
        files.past.add("Unemployment", inTurn("7.6|8.9|9.4"));
        files.applicants.add("Unemployment", inTurn("15.5|16.2"));
        VERIFY_CONTAINS(files.notices(), "Unemployment has drifted");
    }

    void anotherWayOfWritingStopsTheStudy() {
        StudentFiles files;
        files.applicants.change("Field",
                                [](const std::string& field) { return field.substr(0, 1); });
        VERIFY_CONTAINS(files.error(), "Field seems to be written in another way");
        files.options.setUsed("Field", false);
        files.applicants.change("Mark", [](const std::string&) { return "B"; });
        VERIFY_CONTAINS(files.error(), "words for the applicants");
    }

    void peopleInBothFilesAreReported() {
        StudentFiles files;
        files.past.add("Email", [](size_t row) { return std::to_string(row) + "@example.org"; });
        files.applicants.add("Email",
                             [](size_t row) { return std::to_string(119 + row) + "@example.org"; });
        VERIFY_CONTAINS(files.notices(), "may be in both files: N01.");
        files.applicants.set(0, "ID", "S05");
        VERIFY_CONTAINS(files.notices(), "in both files, 1 in all: S05");
    }

    void eachFaultSaysWhatToDo() {
        const auto errorAfter = [](const std::function<void(StudentFiles&)>& spoil) {
            StudentFiles files;
            spoil(files);
            return files.error();
        };
        VERIFY_CONTAINS(errorAfter([](auto& files) { std::swap(files.past, files.applicants); }),
                        "swapped");
        VERIFY_CONTAINS(errorAfter([](auto& files) { files.options.outcome = "Staus"; }),
                        "but it has “Status”");
        VERIFY_CONTAINS(errorAfter([](auto& files) { files.options.edit("Zzz").used = false; }),
                        "no column “Zzz”");
        VERIFY_CONTAINS(
            errorAfter([](auto& files) { files.options.failure.push_back("graduated"); }),
            "both a success and a failure");
        VERIFY_CONTAINS(errorAfter([](auto& files) { files.options.success = {"Graduate"}; }),
                        "some have “Graduated”");
        VERIFY_CONTAINS(errorAfter([](auto& files) {
                            files.past.change("Status", [](auto&) { return "Graduated"; });
                        }),
                        "only one outcome");
        VERIFY_CONTAINS(errorAfter([](auto& files) { files.options.predictors.emplace(); }),
                        "at least one predictor");
        VERIFY_CONTAINS(errorAfter([](auto& files) {
                            files.past.set(0, "Status", "Enrolled");
                            files.options.failure.clear();
                        }),
                        "Enrolled, Withdrew");
        VERIFY_CONTAINS(errorAfter([](auto& files) {
                            files.past.set(0, "Status", "Graduated");
                            files.past.set(1, "Status", "Withdrew");
                            files.past.set(1, "ID", "S01");
                        }),
                        "“S01” is under both outcomes in past.csv, in rows 2 and 3");
    }
};

SHORTLISTER_TEST(MistakesTest)
#include "MistakesTest.moc"
