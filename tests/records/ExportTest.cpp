#include "MarksOnly.h"
#include "TableText.h"
#include "records/io/ShortlistTable.h"
#include "records/io/StudyExport.h"
#include "support/Test.h"

#include <QTemporaryDir>

#include <tuple>

using namespace shortlister;

class ExportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        const Table applicants =
            tableFrom("new.csv", "Student number;Grade 12 average;Siblings;Code;Fee;Debt;Phone\n"
                                 "101;84,5;0;007;950;1.250;27821234567\n"
                                 "102;70;n/a;12;12 000;2.500;27821234568\n"
                                 "103;56,25;3;12;950;1.250;27821234569\n");
        m_study = marksOnlyStudy(applicants, m_job);
        m_study = edited([](Recipe& recipe) { recipe.awards = {.places = 2}; });
    }

    void plainNumbersAloneBecomeNumbers() {
        const QString path = m_folder.filePath("all.xlsx");
        exportShortlist(path, resultsOf(m_study, 0, m_job), m_job);
        const Table list = readTable(path, {}, m_job);
        const auto cellsOf = [&](const char* header) {
            const Column& column = *list.find(header);
            QStringList cells;
            for (size_t row = 0; row < list.rowCount(); ++row) {
                cells << QString(column.cells->isNumber(row) ? "%1" : "'%1'")
                             .arg(std::string(column[row]).c_str());
            }
            return cells.join(' ');
        };
        QCOMPARE(cellsOf("Grade 12 average"), "84.5 70 56.25");
        VERIFY_CONTAINS(QString::fromStdString(csvText(shortlistTable(m_study, {}, m_job))),
                        "\"84,5\"");
        QCOMPARE(cellsOf("Siblings"), "0 'n/a' 3");
        QCOMPARE(cellsOf("Student number"), "'101' '102' '103'");
        QCOMPARE(cellsOf("Code"), "'007' '12' '12'");
        QCOMPARE(cellsOf("Fee"), "'950' '12 000' '950'");
        QCOMPARE(cellsOf("Debt"), "'1.250' '2.500' '1.250'");
        QCOMPARE(cellsOf("Phone"), "'27821234567' '27821234568' '27821234569'");
    }

    void aListOfStudentsAtRiskGivesTheRisk() {
        QVERIFY(shortlistTable(m_study, {}, m_job).find("risk") == nullptr);
        const Table list = shortlistTable(
            edited([](Recipe& recipe) { recipe.ranking.purpose = Purpose::AtRisk; }), {}, m_job);
        const auto first = [&](const char* header) {
            return std::stod(std::string((*list.find(header))[0]));
        };
        QCOMPARE(first("Student number"), 103.0);
        QVERIFY(first("risk") > 0.5);
        VERIFY_NEAR(first("risk") + first("chance"), 1.0, 1e-9);
    }

    void theSelectedCanBeExportedAlone() {
        const Table selected = selectedTable(m_study, m_job);
        QVERIFY(spelledOut(selected).startsWith(
            "Student number|Grade 12 average|Siblings|Code|Fee|Debt|Phone|Position|Chance of "
            "success|Decided by|Reasons|Notes / 101|84,5|"));
        QCOMPARE(selected.rowCount(), 2U);
        QCOMPARE(selected.columns[0][1], "102");
        const Study ranked = edited([](Recipe& recipe) { recipe.awards = {}; });
        VERIFY_CONTAINS(errorOf([&] { std::ignore = selectedTable(ranked, m_job); }), "Nobody");
    }

private:
    Study edited(const std::function<void(Recipe&)>& change) {
        Recipe recipe = m_study.recipe();
        change(recipe);
        return m_study.with(recipe).upTo(Stage::Shortlist, m_job);
    }

    QTemporaryDir m_folder;
    Job m_job;
    Study m_study;
};

SHORTLISTER_TEST(ExportTest)
#include "ExportTest.moc"
