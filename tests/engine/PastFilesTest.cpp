#include "support/Students.h"
#include "support/Test.h"

using namespace shortlister;

namespace {

using Texts = std::vector<std::string>;

/// The files with their past students in two: the first 60 in 2021.csv, and the rest in 2022.csv.
struct TwoYears : StudentFiles {
    [[nodiscard]] StudyData data() const {
        Students first = past;
        Students second = past;
        first.rows.resize(60);
        second.rows.erase(second.rows.begin(), second.rows.begin() + 60);
        const Inputs both{{first.table("2021.csv"), second.table("2022.csv")},
                          applicants.table("new.csv")};
        Job job(1);
        return buildStudyData(surveyInputs(both, options, job), options, job);
    }

    [[nodiscard]] QString error() const {
        return errorOf([&] { std::ignore = data(); });
    }
};

} // namespace

class PastFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anOutcomeGoesByAnyOfItsSpellingsButNotByABlank() {
        TwoYears files;
        for (size_t row = 0; row < 120; ++row) {
            const Texts words = row < 60 ? Texts{"Yes", ""} : Texts{"Y", "N"};
            files.past.set(row, "Status", words[row % (row < 60 ? 3 : 2) == 0 ? 0 : 1]);
        }
        files.options.success = {"Yes"};
        files.options.failure = {"N"};
        QCOMPARE(files.data().past.dataset.successCount(), 50U);
        QCOMPARE(files.data().past.ids.size(), 80U);
    }

    void filesThatEachNumberTheirStudentsLoseNobody() {
        TwoYears files;
        for (size_t row = 0; row < 120; ++row) {
            files.past.set(row, "ID", std::to_string(1 + row % 60));
        }
        files.add("No", [](size_t row) { return std::to_string(1 + row % 60); });
        VERIFY_CONTAINS(files.error(), "have the same IDs, such as “1”, but other values");
        files.options.sharedIds = SharedIds::Same;
        QCOMPARE(files.data().past.ids.size(), 60U);
        files.options.sharedIds = SharedIds::Different;
        QCOMPARE(files.data().past.ids.size(), 120U);
        QCOMPARE(files.data().past.ids[1], "1:1");
        QCOMPARE(files.data().past.dataset.predictors.size(), 3U);
        files.options.id = rowNumberId;
        QCOMPARE(files.data().past.dataset.predictors.size(), 3U);

        files.options.id.clear();
        files.options.sharedIds = SharedIds::Usual;
        files.past.add("Surname", [](size_t row) { return "Name" + std::to_string(row % 60); });
        QCOMPARE(files.data().past.ids.size(), 60U); // The same people after all.
    }

    void aPastFileWrittenInAnotherWayStopsTheStudy() {
        TwoYears files;
        for (size_t row = 0; row < 60; ++row) {
            files.past.set(row, "Field", files.past.at(row, "Field").substr(0, 1));
        }
        VERIFY_CONTAINS(files.error(), "2021.csv has A, L, S, but new.csv has Arts, Law, Science");
        files.applicants.set(0, "Field", "A"); // One file for each faculty, say.
        QCOMPARE(files.error(), "");
    }

    void anOutcomeOnTwoScalesStopsTheStudy() {
        TwoYears files;
        for (size_t row = 0; row < 120; ++row) {
            files.past.set(row, "Status", (row < 60 ? "0." : "") + std::to_string(30 + row % 50));
        }
        files.options = {.outcome = "Status", .successAtLeast = 50};
        VERIFY_CONTAINS(files.error(), "Status seems to have changed its scale");
    }

    void pastFilesAreStackedAndTheLatestRecordCounts() {
        const StudentFiles files;
        Students later = Students::past(30);
        later.rename("Field", "FIELD");
        later.change("Mark", [](const std::string& mark) { return mark + ",5"; });
        later.set(29, "ID", "T1");
        Job job(1);
        const Inputs inputs{{later.table("2023.csv"), files.past.table("2022.csv")}};
        const StudyData data =
            buildStudyData(surveyInputs(inputs, files.options, job), files.options, job);
        QCOMPARE(data.pastRowsRead, 150U);
        QCOMPARE(data.past.ids.size(), 121U);
        QCOMPARE(data.past.dataset.predictors.size(), 3U);
        QCOMPARE(data.pastColumn("Mark")->values[0], 50.5);
        VERIFY_CONTAINS(QString::fromStdString(data.notices.front().english()), "29 in all");
    }
};

SHORTLISTER_TEST(PastFilesTest)
#include "PastFilesTest.moc"
