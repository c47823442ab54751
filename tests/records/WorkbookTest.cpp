#include "TableText.h"
#include "Zipped.h"
#include "records/io/Files.h"
#include "records/io/InputFiles.h"
#include "support/Test.h"

#include <QTemporaryDir>

using namespace shortlister;

namespace {

const std::string names = "<row><c t='str'><v>ID</v></c><c t='str'><v>Value</v></c></row>";

std::string rowWith(const std::string& cell) {
    return "<row><c t='str'><v>S1</v></c>" + cell + "</row>";
}

QString errorFrom(const QString& name, const std::string& bytes, const ReadOptions& options = {}) {
    return errorOf([&] { (void)tableFrom(name, bytes, options); });
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsXlsx() {
        const Table table = tableFrom("a.xlsx", zipped(tableFixture("students.xlsx.parts")));
        QCOMPARE(spelledOut(table), "ID|Faculty|Born|Share|Funded / "
                                    "S001|Arts\nand_x0020_Môre|2004-03-01|61.5%|TRUE / "
                                    "S002|Arts\nand_x0020_Môre|2003-11-23|#DIV/0!|FALSE / "
                                    "S1003||2004-01-15 12:00:00|0|");
        QCOMPARE(table.sourceRows, (std::vector<std::uint32_t>{3, 4, 6}));
        VERIFY_CONTAINS(noticesOf(table), "hold a table: Last year.");
        VERIFY_CONTAINS(noticesOf(table), "hidden rows are read like all others: row 4");
        VERIFY_CONTAINS(noticesOf(table), "merged");
    }

    void readsOds() {
        const Table table = tableFrom("a.ods", zipped(tableFixture("students.ods.parts")));
        QCOMPARE(spelledOut(table), "ID|Faculty|Born|Share|Funded / "
                                    "001|Arts  and\nmore\tstill|2004-03-01|61.50%|TRUE / "
                                    "002|Arts  and\nmore\tstill|08:30:00|#DIV/0!| / "
                                    "1500||2.345|2.345| / 1500||2.345|2.345|");
        QCOMPARE(table.sourceRows, (std::vector<std::uint32_t>{3, 4, 5, 6}));
        VERIFY_CONTAINS(noticesOf(table), "hidden rows");
    }

    void sheetsAreChosenByName() {
        const std::string bytes = zipped(tableFixture("students.xlsx.parts"));
        QCOMPARE(spelledOut(tableFrom("a.xlsx", bytes, {.sheet = "CODES"})), "Code|Cost / 1|20");
        VERIFY_CONTAINS(errorFrom("a.xlsx", bytes, {.sheet = "Other"}), "Notes, Students");
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.xlsx"), bytes);
        Job job;
        QCOMPARE(sheetNames(folder.filePath("a.xlsx"), job),
                 (std::vector<std::string>{"Codes", "Notes", "Students", "Last year"}));
    }

    void theExactNameWinsOverALikeOne() {
        const auto sheet = [](const std::string& name, const std::string& cell) {
            return "<table name='" + name + "'><table-row><table-cell><p>" + cell +
                   "</p></table-cell></table-row></table>";
        };
        const std::string bytes =
            zipped("=== content.xml\n<document>" + sheet("New list", "A") +
                   sheet("New list ", "B") + sheet("Newlist", "C") + "</document>");
        QCOMPARE(spelledOut(tableFrom("a.ods", bytes, {.sheet = "New list"})), "A");
        QCOMPARE(spelledOut(tableFrom("a.ods", bytes, {.sheet = "New list "})), "B");
        QCOMPARE(spelledOut(tableFrom("a.ods", bytes, {.sheet = "Newlist"})), "C");
        VERIFY_CONTAINS(errorFrom("a.ods", bytes, {.sheet = "new list"}), "Choose one of these");
    }

    void aMergedCellShowsNoValueThatItCovers() {
        std::string parts = tableFixture("students.xlsx.parts");
        const std::string shown = spelledOut(tableFrom("a.xlsx", zipped(parts))).toStdString();
        parts.insert(parts.find("<x:c r=\"C4\""), "<x:c r=\"B4\"><x:v>77</x:v></x:c>");
        QCOMPARE(spelledOut(tableFrom("a.xlsx", zipped(parts))).toStdString(), shown);
    }

    void aCellMergedSidewaysLeavesGapsBesideIt() {
        std::string parts = tableFixture("students.xlsx.parts");
        const std::string_view range = "B3:B4";
        parts.replace(parts.find(range), range.size(), "B3:D4");
        QCOMPARE(spelledOut(tableFrom("a.xlsx", zipped(parts))),
                 "ID|Faculty|Born|Share|Funded / S001|Arts\nand_x0020_Môre|||TRUE / "
                 "S002|Arts\nand_x0020_Môre|||FALSE / S1003||2004-01-15 12:00:00|0|");
    }

    void oneSheetOfSeveralIsNamed() {
        const Table table = tableFrom("a.xlsx", zipped(tableFixture("students.xlsx.parts")));
        QCOMPARE(table.source, "“Students” (a.xlsx)");
        VERIFY_CONTAINS(noticesOf(table), "In “Students” (a.xlsx), hidden rows");
        QCOMPARE(tableFrom("a.xlsx", zipped(xlsxParts(names))).source, "a.xlsx");
    }

    void applicantsComeFromTheOtherSheet() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.xlsx");
        Job job(1);
        const auto inputsOf = [&](const std::vector<std::string>& sheets,
                                  const std::string& pastSheet, const std::string& newSheet) {
            std::vector<Table> tables;
            for (const std::string& sheet : sheets) {
                tables.push_back(tableFrom("a.csv", "ID,Sheet\nS1," + sheet + "\n"));
                tables.back().source = sheet;
            }
            writeTables(path, tables, job);
            return readInputs(std::vector{InputFile{path, {pastSheet}}},
                              InputFile{folder.filePath("./a.xlsx"), {newSheet}}, job);
        };
        const Inputs two = inputsOf({"Past", "New"}, "", "");
        QCOMPARE(spelledOut(two.past[0]), "ID|Sheet / S1|Past");
        QCOMPARE(spelledOut(*two.applicants), "ID|Sheet / S1|New");
        QCOMPARE(noticesOf(two.past[0]) + noticesOf(*two.applicants), "");
        QCOMPARE(spelledOut(*inputsOf({"New", "Past"}, "past", "").applicants),
                 "ID|Sheet / S1|New");
        QCOMPARE(spelledOut(*inputsOf({"Past"}, "", "").applicants), "ID|Sheet / S1|Past");
        VERIFY_CONTAINS(errorOf([&] { inputsOf({"Past", "New", "Late"}, "", ""); }),
                        ": New, Late.");
        VERIFY_CONTAINS(noticesOf(inputsOf({"Past", "New", "Late"}, "", "New").past[0]),
                        "a table: Late.");
    }

    void listingSheetsCanBeCancelled() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.ods"), zipped(odsParts("")));
        Job job(1);
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)sheetNames(folder.filePath("a.ods"), job));
    }

    void showsNumbers_data() {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isNumber");
        const auto row = [](const char* stored, const char* code, const char* text, bool isNumber) {
            QTest::addRow("%s as %s", stored, code) << stored << code << text << isNumber;
        };
        row("0.30000000000000004", "General", "0.3", true);
        row("0.12345678901234568", "0.0", "0.12345678901234568", true);
        row("9.912015555086E+12", "0.00E+00", "9912015555086", true);
        row("1.5E-7", "General", "0.00000015", true);
        row("3.5", "#,##0.00", "3.50", true);
        row("72.55", "0.0 \"marks\"", "72.55", true);
        row("1500000", "Rp #,##0", "1500000", true);
        row("-12", "[$R-1C09] 0;[Red]-0", "-12", true);
        row("0.07", "0%", "7%", true);
        row("-0.00125", "0.0%", "-0.125%", true);
        row("12", "0%", "1200%", true);
        row("7", "0\"%\"", "7", true);
        row("402155012089", "0000000000000", "0402155012089", false);
        row("821234567", "000\\-000\\-0000", "082-123-4567", false);
        row("7.5", "000", "7.5", true);
        row("59", "d/m/yy", "1900-02-28", false);
        row("45351.75", "mmm yyyy", "2024-02-29", false);
        row("45351.999999999", "yyyy-mm-dd hh:mm", "2024-03-01", false);
        row("0.5", "h:mm AM/PM", "12:00:00", false);
        row("1.25", "[h]:mm", "30:00:00", false);
        row("-3", "yyyy-mm-dd", "-3", true);
    }

    void showsNumbers() {
        QFETCH(QString, stored);
        QFETCH(QString, code);
        const std::string cell = "<c s='1'><v>" + stored.toStdString() + "</v></c>";
        const Table table =
            tableFrom("a.xlsx", zipped(xlsxParts(names + rowWith(cell), code.toStdString())));
        QTEST(QString::fromStdString(std::string(table.columns[1][0])), "text");
        QTEST(table.columns[1].cells->isNumber(0), "isNumber");
    }

    void countsDaysFrom1904() {
        const std::string parts = xlsxParts(names + rowWith("<c s='1'><v>43889</v></c>"), "d/m/y",
                                            "<workbookPr date1904='1'/>");
        QCOMPARE(spelledOut(tableFrom("a.xlsx", zipped(parts))), "ID|Value / S1|2024-02-29");
    }

    void aFormulaWithoutResultIsNoGap() {
        const std::string formula = "<c><f>1+1</f><v/></c>";
        VERIFY_CONTAINS(errorFrom("a.xlsx", zipped(xlsxParts(names + rowWith(formula)))), "B2");
        const std::string standIn = xlsxParts(names + rowWith("<c><f>1+1</f><v>0</v></c>"), "0",
                                              "<calcPr fullCalcOnLoad='1'/>");
        VERIFY_CONTAINS(errorFrom("a.xlsx", zipped(standIn)), "B2");
        const std::string ods = odsParts("<table-row><table-cell><p>ID</p></table-cell></table-row>"
                                         "<table-row><table-cell formula='of:=1'/></table-row>");
        VERIFY_CONTAINS(errorFrom("a.ods", zipped(ods)), "A2");
        const std::string total = "<row><c t='str'><v>Total</v></c>" + formula + "</row>";
        QCOMPARE(errorFrom("a.xlsx", zipped(xlsxParts(names + rowWith("<c><v>1</v></c>") + total))),
                 "");
    }

    void damageIsRefused() {
        const std::string whole = zipped(xlsxParts(names + rowWith("<c><v>65</v></c>")));
        for (size_t size = 1; size < whole.size(); size += 37) {
            VERIFY_CONTAINS(errorFrom("a.xlsx", whole.substr(0, size)), "damaged");
        }
        std::string changed = whole;
        changed[changed.find(">65<") + 1] = '9';
        VERIFY_CONTAINS(errorFrom("a.xlsx", changed), "damaged");
        for (const std::string& rows :
             {rowWith("<c t='s'><v>0</v></c>"), rowWith("<c r='A2'><v>1</v></c>"),
              std::string("<row r='1'/>"), std::string("<row>")}) {
            VERIFY_CONTAINS(errorFrom("a.xlsx", zipped(xlsxParts(names + rows))), "damaged");
        }
        VERIFY_CONTAINS(errorFrom("a.zip", zipped("=== a.csv\nID")), "unpack it");
        VERIFY_CONTAINS(
            errorFrom("a.ods", zipped("=== content.xml\n<!DOCTYPE a [<!ENTITY b 'c'>]><a/>")),
            "damaged");
    }

    void aLockedOdsIsNamed() {
        const std::string parts = "=== META-INF/manifest.xml\n<a><m:encryption-data/></a>";
        VERIFY_CONTAINS(errorFrom("a.ods", zipped(parts)), "password");
    }

    void swellingIsRefused() {
        const std::string spaces = zipped(xlsxParts(std::string(5'000'000, ' ')), true);
        VERIFY_CONTAINS(errorFrom("a.xlsx", spaces), "unpacks");
        std::string claimed = zipped(xlsxParts(names), true);
        constexpr size_t topByteOfSize = 27; // In an entry of the archive's directory.
        claimed[claimed.rfind("PK\x01\x02") + topByteOfSize] = '\x40';
        VERIFY_CONTAINS(errorFrom("a.xlsx", claimed), "unpacks");
        const std::string repeats = odsParts("<table-row number-rows-repeated='999999999'>"
                                             "<table-cell><p>a</p></table-cell></table-row>");
        VERIFY_CONTAINS(errorFrom("a.ods", zipped(repeats)), "more rows than the limit");
    }
};

SHORTLISTER_TEST(WorkbookTest)
#include "WorkbookTest.moc"
