#include "support/Students.h"
#include "support/Test.h"

using namespace shortlister;

namespace {

using Texts = std::vector<std::string>;

void pin(StudentFiles& files) {
    Job job(1);
    pinEdits(files.options, files.inputs(), job);
}

} // namespace

class CleaningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aCodeForUnknownIsNoSuccess() {
        StudentFiles files;
        for (size_t row = 0; row < 120; ++row) {
            files.past.set(row, "Status", row < 12 ? "999" : std::to_string(30 + row % 50));
        }
        files.options = {.outcome = "Status", .successAtLeast = 50};
        VERIFY_CONTAINS(files.error(), "--gap \"Status=999\"");
        files.options.edit("Status") = {.gapWords = {"999"}};
        QCOMPARE(files.data().past.ids.size(), 108U);
        files.options.edit("Status") = {.scaleConfirmed = true};
        QCOMPARE(files.data().past.ids.size(), 120U);
    }

    void anOrderIsNeverGuessedInSilence() {
        StudentFiles files;
        files.add("Need", [](size_t row) { return Texts{"High", "Low", "Medium"}[row % 3]; });
        files.options.edit("Need").kind = files.options.edit("Field").kind = PredictorKind::Ordered;
        VERIFY_CONTAINS(files.notices(), "from lowest to highest it is: Arts, Law, Science");
        files.applicants.set(1, "Need", "Very high");
        QCOMPARE(files.predictor(Side::New, "Need").values[1], 2.0);
        files.past.set(1, "Need", "Slight");
        VERIFY_CONTAINS(files.error(), "leaves out Slight");
    }

    void nearSpellingsAreSuggestedAndMergedByHand() {
        StudentFiles files;
        files.applicants.set(0, "Field", "Sceince");
        VERIFY_CONTAINS(files.notices(), "“Sceince” may be “Science”");
        QCOMPARE(files.predictor(Side::New, "Field").values[0], 3.0);
        files.options.edit("Field").merges = {{"sceince", "Science"}, {"Law", "Arts"}};
        QCOMPARE(files.predictor(Side::New, "Field").levels, (Texts{"Arts", "Science"}));
        QCOMPARE(files.predictor(Side::New, "Field").values[0], 1.0);
    }

    void wordsAndValuesOutOfRangeAreListed() {
        StudentFiles files;
        files.past.set(2, "Mark", "absent");
        files.past.set(3, "Mark", "105");
        files.applicants.set(0, "Mark", "-99");
        files.options.edit("Mark") = {.gapWords = {"-99"}, .most = 100};
        const StudyData data = files.data();
        QCOMPARE(data.suspects.size(), 2U);
        QCOMPARE(data.suspects[0].text, "absent");
        QCOMPARE(data.suspects[1].id, "S04");
        QCOMPARE(data.suspects[1].sourceRow, 5U);
        QVERIFY(std::isnan(files.predictor(Side::Past, "Mark").values[3]));
        QCOMPARE(files.notes(0), "Mark is missing and was filled in.");
    }

    void columnsAreDerived() {
        StudentFiles files;
        files.add("Second",
                  [](size_t row) { return row == 1 ? "" : std::to_string(row % 5 * 10); });
        files.options.derived = {{"R", Operation::Ratio, {"Mark", "Second"}},
                                 {"S", Operation::Sum, {"Mark", "Second"}},
                                 {"M", Operation::Mean, {"Mark", "Second"}},
                                 {"D", Operation::Difference, {"S", "mark"}}};
        QCOMPARE(files.applicants.at(2, "Mark"), "84");
        QVERIFY(std::isnan(files.predictor(Side::New, "R").values[0]));
        QCOMPARE(files.predictor(Side::New, "R").values[2], 4.2);
        QCOMPARE(files.predictor(Side::New, "S").values[2], 104.0);
        QCOMPARE(files.predictor(Side::New, "M").values[1], 67.0);
        QCOMPARE(files.predictor(Side::New, "D").values[2], 20.0);
        files.options.setUsed("Second", false);
        files.applicants.drop("Second");
        VERIFY_CONTAINS(files.error(), "no column “Second”");
    }

    void anAgeCountsFromEachStudentsOwnIntake() {
        StudentFiles files;
        files.past.add("Born",
                       [](size_t row) { return "15/06/" + std::to_string(1995 + row % 4); });
        files.past.add("Intake", [](size_t row) { return std::to_string(2016 + row % 3); });
        files.applicants.add("Born", [](size_t) { return "2004-06-15"; });
        files.options.intake = "Intake";
        files.options.derived = {{"Age", Operation::Age, {"Born", "Intake"}}};
        VERIFY_CONTAINS(files.error(), "--new-intake");
        files.options.applicantIntake = 2025;
        QCOMPARE(files.predictors(), (QStringList{"Age", "Field", "Income", "Mark"}));
        QCOMPARE(files.predictor(Side::Past, "Age").values[0], 20.0);
        QCOMPARE(files.predictor(Side::New, "Age").values[0], 20.0);
        QCOMPARE(files.data().intakes[1], 2017.0);
        QCOMPARE(files.data().ageColumns, Texts{"Age"});
    }

    void anOutcomeComesFromAThreshold() {
        StudentFiles files;
        files.past.add("Semesters",
                       [](size_t row) { return row < 12 ? "never" : std::to_string(3 + row % 4); });
        files.past.drop("Status");
        files.options = {.outcome = "Semesters", .successAtMost = 4};
        QCOMPARE(files.data().past.ids.size(), 108U);
        files.options.failure = {"Never"};
        QCOMPARE(files.data().past.ids.size(), 120U);
        QCOMPARE(files.data().past.dataset.successCount(), 54U);
    }

    void numbersBecomeCodesAndIntervals() {
        StudentFiles files;
        files.options.edit("Mark").intervals.emplace();
        QCOMPARE(files.predictor(Side::Past, "Mark").levels.size(), 8U); // ⌈log₂ 120⌉ + 1
        files.options.edit("Mark").intervals = {{70, 60}};
        QCOMPARE(files.predictor(Side::New, "Mark").levels, (Texts{"< 60", "60 – < 70", "≥ 70"}));
        QCOMPARE(files.predictor(Side::New, "Mark").values[1], 1.0);
        files.options.edit("Mark").setKind(PredictorKind::Category);
        files.applicants.set(0, "Mark", "51.0");
        QCOMPARE(files.predictor(Side::New, "Mark").values[0], 1.0);
    }

    void categoriesTakeAnOrder() {
        StudentFiles files;
        files.options.edit("Field").direction = Direction::HigherIsBetter;
        VERIFY_CONTAINS(files.error(), "have no order");
        files.options.edit("Field").order = {"science", "arts"};
        VERIFY_CONTAINS(files.error(), "leaves out Law");
        files.options.edit("Field").order = {"science", "arts", "law", "medicine"};
        files.applicants.set(0, "Field", "Medicine");
        files.applicants.set(1, "Field", "Nursing");
        const Predictor field = files.predictor(Side::New, "Field");
        QCOMPARE(field.levels, (Texts{"Science", "Arts", "Law"}));
        QCOMPARE(field.values[0], 2.0);
        QVERIFY(std::isnan(field.values[1]));
    }

    void editsNeverLandOnSomeoneElse_data() {
        QTest::addColumn<std::string>("id");
        QTest::newRow("by ID") << std::string("ID");
        QTest::newRow("by row number") << std::string(rowNumberId);
    }

    void editsNeverLandOnSomeoneElse() {
        QFETCH(std::string, id);
        const std::string prefix = id == "ID" ? "N0" : "";
        StudentFiles files;
        files.options.id = id;
        files.options.edits = {{EditAction::Correct, Side::New, prefix + "2", {}, {{"mark", "55"}}},
                               {EditAction::Remove, Side::New, prefix + "1"},
                               {EditAction::Add, Side::New, "Z", {}, {{"Mark", "60"}}}};
        pin(files);
        QCOMPARE(files.data().applicants->ids.front(), prefix + "2");
        QCOMPARE(files.predictor(Side::New, "Mark").values.front(), 55.0);
        QCOMPARE(files.predictor(Side::New, "Mark").values.back(), 60.0);
        VERIFY_CONTAINS(files.notes(0), "corrected by hand");

        files.applicants = Students::applicants(30, 8); // Next year's, with the same IDs.
        VERIFY_CONTAINS(files.notices(), "not applied");
        StudentFiles unedited = files;
        unedited.options.edits.clear();
        QCOMPARE(everything(files.data()), everything(unedited.data()));
    }

    void anEditOfNobodyIsRefused() {
        StudentFiles files;
        files.options.edits = {{EditAction::Remove, Side::Past, "S999"}};
        VERIFY_CONTAINS(errorOf([&] { pin(files); }), "S999");
    }

    void anApplicantWithoutAnIdStays() {
        StudentFiles files;
        files.applicants.set(3, "ID", "");
        files.applicants.set(4, "ID", " ");
        QCOMPARE(files.data().idColumn, "ID");
        QCOMPARE(files.data().applicants->ids.size(), 30U);
        VERIFY_CONTAINS(files.notes(0), "no ID (new.csv, row 5)");
    }
};

SHORTLISTER_TEST(CleaningTest)
#include "CleaningTest.moc"
