#include "engine/base/Random.h"
#include "support/Students.h"
#include "support/Test.h"

using namespace shortlister;

namespace {

const QStringList usualPredictors{"Field", "Income", "Mark"};

} // namespace

class ColumnRolesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void sensitiveColumnsAreOff_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* header, const char* values) {
            QTest::newRow(header) << header << values;
        };
        for (const char* header : {"Geslag", "Jenis Kelamin", "PopulationGroup", "Bevolkingsgroep",
                                   "Agama", "Special_needs", "Gestremdheid", "Nacionality",
                                   "Kewarganegaraan", "Huwelikstatus", "Status Perkawinan"}) {
            row(header, "1|2|3");
        }
        row("Q1", "Manlik|Vroulik");
        row("Q2", "L|P");
        row("Q3", "African|Coloured|Indian|White|Other");
        row("Q4", "Islam|Kristen|Hindu");
        row("Q5", "Getroud|Ongetroud|Geskei");
        row("Q6", "None|None|Blind|Wheelchair");
        row("Q7", "WNI|WNA");
        row("Q8", "M|F|Male|U");
        row("Q9", "1 - Male|2 - Female");
        row("Q10", "A|C|I|W");
        row("Q11", "Roman Catholic|Dutch Reformed|No religion");
        row("Q12", "South African|Non-South African");
        row("Q13", "White British|Black Caribbean|Mixed other");
        row("Female student?", "0|1");
        row("Minority", "yes|no");
    }

    void sensitiveColumnsAreOff() {
        QFETCH(QString, header);
        QFETCH(QString, values);
        StudentFiles files;
        files.add(header.toStdString(), inTurn(values));
        QCOMPARE(files.predictors(), usualPredictors);
        VERIFY_CONTAINS(files.notices(), header + " is not used. It is sensitive");
        files.options.useSensitive = true;
        QVERIFY(files.predictors().contains(header));
    }

    void lookalikesStayOn() {
        StudentFiles files;
        files.add("Essex campus", inTurn("yes|no"));
        files.add("Home language", inTurn("English|Afrikaans|Portuguese"));
        files.add("School name", inTurn("North|South|East|West|Central"));
        files.add("Has phone", inTurn("yes|no|no|yes|yes|no|yes"));
        files.add("Average", inTurn("51|62|73|80"));
        files.add("Nilai Agama", inTurn("60|70|80|90"));
        files.add("Provinsi", inTurn("Jawa Barat|Jawa Timur|Sunda Kecil|Jawa Tengah"));
        files.add("Single parent", inTurn("yes|no|no|no"));
        files.add("Symbol", inTurn("A|B|C|C"));
        files.add("Penghasilan",
                  [](size_t row) { return std::to_string(100'000'000 + row * 999'000); });
        QCOMPARE(files.predictors().size(), 13);
        QVERIFY(files.data().ageColumns.empty());
        files.options.edit("home language").sensitive = true;
        QCOMPARE(files.data().sensitiveColumns, (std::vector<std::string>{"Home language", "Sex"}));
    }

    void aRestatementIsOffButALeaningIsOn() {
        StudentFiles files;
        for (Students* students : {&files.past, &files.applicants}) {
            students->add("Hostel", [&](size_t row) {
                return students->at(row, "Sex") == "M" ? "Oak" : "Elm";
            });
            students->add("Ticked",
                          [&](size_t row) { return students->at(row, "Sex") == "M" ? "x" : ""; });
            students->add("Course", [&](size_t row) {
                return (students->at(row, "Sex") == "M") == (row % 5 > 0) ? "Mining" : "Nursing";
            });
        }
        VERIFY_CONTAINS(files.notices(), "Hostel is not used. It restates Sex");
        VERIFY_CONTAINS(files.notices(), "Ticked is not used. It restates Sex");
        QVERIFY(files.predictors().contains("Course"));
        files.add("Disability", [](size_t row) { return row % 40 == 0 ? "yes" : "no"; });
        files.add("Extra time", [](size_t row) { return row % 40 == 0 ? "1" : "0"; });
        VERIFY_CONTAINS(files.notices(), "Extra time is not used. It restates Disability");
    }

    void leaksAreOffWithTheirReason() {
        StudentFiles files;
        const auto graduated = [&](size_t row) {
            return files.past.at(row, "Status") == "Graduated";
        };
        files.add("Credits", [&](size_t row) {
            return std::to_string((graduated(row) != (row == 5) ? 300 : 100) + row % 50);
        });
        files.add("Alumnus", [&](size_t row) { return graduated(row) ? "yes" : "no"; });
        files.add("Exit reason", [&](size_t row) {
            return graduated(row) || row % 4 == 0 ? "" : inTurn("money|marks|work")(row);
        });
        files.past.add("Tutorials", inTurn("1|2|3"));
        files.applicants.add("Tutorials", inTurn(""));
        files.past.add("Graduation date", [&](size_t row) {
            return graduated(row) ? inTurn("2020-12-01|2021-12-01")(row) : "";
        });
        files.add("Exit", [&](size_t row) { return graduated(row) ? "2" : inTurn("1|3")(row); });
        files.past.add("Modules passed", inTurn("4|9|12|20"));
        files.past.add("Finished",
                       [&](size_t row) { return graduated(row) != (row % 10 == 0) ? "1" : "0"; });
        files.past.add("Hall", inTurn("Oak|Elm|Ash"));
        files.applicants.add("Modules passed", inTurn("0"));
        files.applicants.add("Finished", inTurn("0"));
        files.applicants.add("Hall", inTurn("TBA"));
        QCOMPARE(files.predictors(), usualPredictors);
        QCOMPARE(files.notices().count("likely leak"), 9);
        files.options.setUsed("Credits", true);
        QVERIFY(files.predictors().contains("Credits"));
    }

    void aCopyOfTheOutcomeIsALeakInASmallFileToo() {
        StudentFiles files{Students::past(30)};
        for (size_t row = 0; row < 30; ++row) {
            files.past.set(row, "Status", row < 7 ? "Withdrew" : "Graduated");
        }
        files.add("Done", [](size_t row) { return row < 7 ? "0" : "1"; });
        QCOMPARE(files.predictors(), usualPredictors);
    }

    void peopleAreNotOfferedButSchoolsAre() {
        StudentFiles files{Students::past(4000)};
        Random random(1);
        files.add("First name", inTurn("Ann|Ben|Cas"));
        files.add("Cell", [&](size_t) {
            return "+2782" + std::to_string(1'000'000 + random.below(9'000'000));
        });
        files.add("Remark", [&](size_t) { return "see note " + std::to_string(random.next()); });
        files.add("No", [](size_t row) { return std::to_string(row + 1); });
        files.add("School", [&](size_t) { return "School " + std::to_string(random.below(3000)); });
        QCOMPARE(files.predictors(), usualPredictors + QStringList{"School"});
        QCOMPARE(files.data().nameColumns,
                 (std::vector<std::string>{"Cell", "First name", "Remark"}));
        files.options.predictors = {{"Mark", "Cell"}};
        VERIFY_CONTAINS(files.error(), "Cell cannot be a predictor");
    }
};

SHORTLISTER_TEST(ColumnRolesTest)
#include "ColumnRolesTest.moc"
