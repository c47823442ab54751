#include "TableText.h"
#include "records/io/formats/Formats.h"
#include "support/Test.h"

#include <QStringEncoder>

using namespace shortlister;
using namespace std::string_literals;

namespace {

std::string repeated(const std::string& text, size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

} // namespace

class TextFileTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void findsTheTable_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* name, const char* file, const char* table,
                            const char* notice = "") {
            QTest::newRow(name) << QString(file) << QString(table) << QString(notice);
        };
        row("gap", "ID,Mark\nA,\nB,90\nC,40", "ID|Mark / A| / B|90 / C|40");
        row("apostrophe", "ID,Mother's occupation\nA,none\n", "ID|Mother's occupation / A|none");
        row("IDs", "ID\n0402155012089\n9912015555086\n007\n7\n",
            "ID / 0402155012089 / 9912015555086 / 007 / 7");
        row("decimal commas", "ID;Ratio\nA;0,625\nB;1,250\nC;2,5\n",
            "ID|Ratio / A|0,625 / B|1,250 / C|2,5");
        row("one column of decimals", "Mark\n1,5\n2\n3,25\n", "Mark / 1,5 / 2 / 3,25");
        row("lists in a cell", "ID,Subjects\n1,Art;Law\n2,Law;Art\n",
            "ID|Subjects / 1|Art;Law / 2|Law;Art");
        row("pipes", "ID | Name\nA | Smit, Anna\n", "ID|Name / A|Smit, Anna");
        row("declared", "sep=:\nID:Name\nA:a,b\n", "ID|Name / A|a,b");
        row("inches", "ID,Item\nA,5\" disk\nB,\"Big\" Ben\n",
            "ID|Item / A|5\" disk / B|\"Big\" Ben");
        row("address", "ID,Address\nS1,\"12 Main St\nPaarl, WC\"\nS2,Here\n",
            "ID|Address / S1|12 Main St\nPaarl, WC / S2|Here");
        row("broken name", "\"Student\nID\",Mark\nA,1\n", "Student\nID|Mark / A|1");
        row("header alone", "ID,Mark\n", "ID|Mark");
        row("years as names", "ID,2024,2025\nA,50,60\n", "ID|2024|2025 / A|50|60");
        row("all words", "Name,,Town\nAnna,x,Paarl\nBen,y,George\n",
            "Name|Column B|Town / Anna|x|Paarl / Ben|y|George", "Column B");
        row("row numbers", ",Mark\n0,50\n1,60\n", "Column A|Mark / 0|50 / 1|60", "Column A");
        row("repeated names", "a,A,a (2)\nx,y,z\n", "a|A (3)|a (2) / x|y|z", "A (3)");
        row("spare separators", "ID,Mark\nA,1,\nB,2\nC,3\n", "ID|Mark / A|1 / B|2 / C|3");
        row("short line", "ID,Mark,Age\nA,1\nB,2,3\n", "ID|Mark|Age / A|1| / B|2|3", "row 2");
        row("titles with commas", "Bursaries, 2027\nDraft, not final\n\nID;Mark\nA;1,5\n",
            "ID|Mark / A|1,5", "row 2");
        row("details", "Faculty,Science\nYear,2027\nID,Name,Mark\nA,Anna,50\n",
            "ID|Name|Mark / A|Anna|50", "Faculty");
        row("units", "ID,Mark,Income\n,%,R\nA,50,900\n", "ID|Mark|Income / A|50|900", "units");
        row("groups", ",Maths,,Art,\nID,T1,T2,T1,T2\nA,1,2,3,4\n",
            "ID|Maths T1|Maths T2|Art T1|Art T2 / A|1|2|3|4", "headings");
        row("last has only an ID", "ID,Mark,Age\nS1,5,20\n\nS2\n", "ID|Mark|Age / S1|5|20 / S2||",
            "count as records");
        row("last has only a name", "Name,Mark\nAnna Li,5\n\nBen van der Merwe,\n",
            "Name|Mark / Anna Li|5 / Ben van der Merwe|");
        row("a long name without an ID",
            "ID,Name,Mark\nS1,Jo Li,5\n,Ana da Conceição dos Santos Sá,\n",
            "ID|Name|Mark / S1|Jo Li|5 / |Ana da Conceição dos Santos Sá|", "count as records");
        row("a long name in a short line",
            "Name,Town,Mark\nJo Li,P,5\nAna Maria Rosa dos Santos Sá,G\n",
            "Name|Town|Mark / Jo Li|P|5 / Ana Maria Rosa dos Santos Sá|G|", "end early");
        row("a sentence below names",
            "Name,Mark\nJo Li,5\nAll marks were checked by the registry\n", "Name|Mark / Jo Li|5",
            "notes are left out");
        row("headings like names",
            "ID,Mark\nHealth Sciences\nS1,5\nFine Art\nS2,6\nEND OF REPORT\n",
            "ID|Mark / S1|5 / S2|6", "Fine Art");
        row("a footer like a name", "ID,Town,Mark\nS1,P,5\n\nBaobab College\n",
            "ID|Town|Mark / S1|P|5", "Baobab");
        row("a footer with a figure", "ID,Town,Mark\nS1,P,5\n\nRecord Count,1\n",
            "ID|Town|Mark / S1|P|5", "Record");
        row("a person called Mark", "Name,Town,Mark\nJo,P,5\nMark,G,n/a\nAl,P,6\n",
            "Name|Town|Mark / Jo|P|5 / Mark|G|n/a / Al|P|6");
        row("a title on each page",
            "Baobab College\nID,Mark\nS1,5\nBaobab College\nID,Mark\nS2,6\n",
            "ID|Mark / S1|5 / S2|6", "row 4");
        row("a whole record set apart", "ID,Town,Mark\nS1,P,5\nS2,G,6\n\nlate,P,7\n",
            "ID|Town|Mark / S1|P|5 / S2|G|6 / late|P|7");
        row("a part without the last column", "ID,Mark,Age\nS1,5,20\nID,Mark,\nS2,6,\n",
            "ID|Mark|Age / S1|5|20 / S2|6|", "repeats");
        row("ticked boxes", "Art,Law,Mark\nArt,,5\nArt,Law,6\n,Law,7\n",
            "Art|Law|Mark / Art||5 / Art|Law|6 / |Law|7");
        row("joined files", "\"ID\",\"Mark\"\nS1,5\n\uFEFF\"ID\",\"Mark\"\nS2,6\n",
            "ID|Mark / S1|5 / S2|6", "repeats");
        row("statistics", "ID,Mark\nS1,5\nS2,7\nAverage,6\nMin,5\nMaximum,7\n",
            "ID|Mark / S1|5 / S2|7", "Maximum");
        row("a person called Sum", "Name,Mark\nLi,5\nSum,5\n", "Name|Mark / Li|5 / Sum|5");
        row("a level called Average", "Note,Level,Mark\nx,Good,5\n,Poor,1\n,Average,3\n",
            "Note|Level|Mark / x|Good|5 / |Poor|1 / |Average|3");
        row("a cover called Total",
            "Cover,ID,Mark\nPartial,S1,5\nTotal,S2,4\nNone,S3,7\nTotal,S4,6\n",
            "Cover|ID|Mark / Partial|S1|5 / Total|S2|4 / None|S3|7 / Total|S4|6");
        row("totals of groups", "Course,Mark\nArt,5\nArt,4\nTotal,9\nLaw,7\nLaw,6\nTotal,13\n",
            "Course|Mark / Art|5 / Art|4 / Law|7 / Law|6", "Total");
        row("totals without an ID", "Course,ID,Mark\nArt,S1,5\nTotal,,5\nLaw,S2,7\nTotal,,7\n",
            "Course|ID|Mark / Art|S1|5 / Law|S2|7", "Total");
        row("first was absent", "ID,Mark\n\nS1,absent\nS2,6\n", "ID|Mark / S1|absent / S2|6");
        row("a starred ID", "ID,Mark\nS1,5\n*S2,6\n", "ID|Mark / S1|5 / *S2|6");
        row("last lacks an ID", "ID,Mark\nA,1\nB,2\nC,4\n,5\n", "ID|Mark / A|1 / B|2 / C|4 / |5");
        row("footnotes", "ID,Mark\nS1,5\nS2,6\nChecked by Finance\nSource: Registry, 2027, March\n",
            "ID|Mark / S1|5 / S2|6", "Checked by Finance");
        row("sections", "ID,Mark\nArts faculty\nS1,5\nSubtotal,5\nLaw faculty\nS2,6\nAverage,5.5\n",
            "ID|Mark / S1|5 / S2|6", "Subtotal");
        row("listing", "ID,Name,Mark\n--,----,----\n101,Li,5\n\n1 row\n\x1A",
            "ID|Name|Mark / 101|Li|5", "1 row");
        row("signature", "ID,Name,Mark\nS1,Li,5\n\nPrepared by,Jo\nDate,2027-01-01\n",
            "ID|Name|Mark / S1|Li|5", "Date");
        row("dated title", "Report,,Printed: today\nID,Name,Town\nS1,Li,Paarl\n",
            "ID|Name|Town / S1|Li|Paarl", "Report");
        row("title of one column", "Applicants\n\nID\nS1\n", "ID / S1", "Applicants");
        row("code fence", "```csv\nName,Mark\nLi,5\n```\n", "Name|Mark / Li|5", "row 4");
    }

    void findsTheTable() {
        QFETCH(QString, file);
        QFETCH(QString, table);
        QFETCH(QString, notice);
        Table found;
        QCOMPARE(errorOf([&] { found = tableFrom("a.csv", file.toStdString()); }), "");
        QCOMPARE(spelledOut(found), table);
        VERIFY_CONTAINS(noticesOf(found), notice);
        QCOMPARE(found.notices.empty(), notice.isEmpty());
    }

    void rowsKeepTheirPlaceInTheFile() {
        const Table table = tableFrom("untidy.csv", tableFixture("untidy.csv"));
        QCOMPARE(spelledOut(table), "ID|Name|Town|Mark|Mark (2) / S01|Smit; Anna|Môrewag|61,5|70 / "
                                    "S02|Ben \"B\"\nDube|Paarl|70|71 / S03|5\" disk|George|-3,5| / "
                                    "S04||||");
        QCOMPARE(table.sourceRows, (std::vector<std::uint32_t>{6, 7, 11, 12}));
        for (const char* passed : {"row 2 ", "row 3 ", "row 10 ", "row 13 ", "row 14 "}) {
            VERIFY_CONTAINS(noticesOf(table), passed);
        }
    }

    void readsTwoHeaderRowsAndBareTotals() {
        QCOMPARE(spelledOut(tableFrom("grouped.csv", tableFixture("grouped.csv"))),
                 "ID|Name|Maths|Science / 007|Zoë|61.5|70 / 7|=1+1|55|60 / 8|Cara, Li|40|50");
    }

    void readsArff() {
        const Table table = tableFrom("students.arff", tableFixture("students.arff"));
        QCOMPARE(spelledOut(table),
                 "ID|Mother's occupation|Mark|Born / S01|shop, own|61.5|2004-03-01 / "
                 "S\t02|||2003-11-23 / S03|none|0|2004-01-15 / S04|none|100|");
        QVERIFY(table.columns[2].cells->isNumber(0));
        VERIFY_CONTAINS(noticesOf(table), "weights");
    }

    void aCommentOrAWeightIsNoPartOfTheLastArffValue() {
        const auto read = [](const std::string& type, const std::string& rows) {
            return spelledOut(tableFrom("a.arff", "@relation r\n@attribute a real\n@attribute b " +
                                                      type + "\n@data\n" + rows));
        };
        // As Weka 3.6.14 reads them.
        QCOMPARE(read("{no,yes} % 2 values", "1,yes% checked\n2,yes {5}\n3,no{2}\n4,?%\n"),
                 "a|b / 1|yes / 2|yes / 3|no / 4|");
        QCOMPARE(read("real", "1,7% checked\n2,8 {5}\n"), "a|b / 1|7 / 2|8");
        // Typed without the quotes that Weka wants, these must not become one value.
        QCOMPARE(read("{50% loan,50% grant}", "1,50% loan\n2,50% grant\n"),
                 "a|b / 1|50% loan / 2|50% grant");
        QCOMPARE(read("string", "1,50% loan\n2,50% grant\n"), "a|b / 1|50% loan / 2|50% grant");
    }

    void anArffDateKeepsItsTime() {
        QCOMPARE(
            spelledOut(tableFrom("a.arff", "@relation r\n@attribute a date 'dd/MM/yyyy HH:mm'\n"
                                           "@attribute b date 'HH:mm:ss MM.dd.yyyy'\n@data\n"
                                           "'01/03/2004 08:30','17:45:10 03.01.2004'\n")),
            "a|b / 2004-03-01 08:30|2004-03-01 17:45:10");
    }

    void longFilesReadAlikeInEveryEncoding() {
        const QString text = "ID,Town\r\n" + QString("S1,\"Môre\r\nwag\"\r\n").repeated(60'000);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE)(QChar(0xFEFF) + text);
        for (const QByteArray& bytes : {text.toUtf8(), text.toLatin1(), wide}) {
            const Table table = tableFrom("a.csv", bytes.toStdString());
            QCOMPARE(csvText(table), "ID,Town\n" + repeated("S1,\"Môre\nwag\"\n", 60'000));
            QCOMPARE(table.sourceRows.back(), 120'000U);
        }
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& file, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(file) << QString(cause);
        };
        const std::string top = "ID,Name,Mark\nS1,Anna,50\n";
        const std::string arff = "@relation r\n@attribute a real\n@attribute b string\n";
        row("nothing", "", "is empty");
        row("a total below Totals", "Cover,ID,Mark\nNone,S1,5\nTotal,S2,4\nTotal,,9\n", "Row 4");
        row("bare separators", ",,\n,,\n", "is empty");
        row("open quote", top + "S2,\"Ben,60\nS3,Cara,70\n", "opens in line 3");
        row("later quoted value", top + "S2,\"Ben,60\nS3,\"Cara\",70\n", "opens in line 3");
        row("later stray quote", top + "S2,\"Ben,60\nS3,Cara\",70\n", "opens in line 3");
        row("far stray quote", top + "S2,\"Li, Ben,60\nS3,Cara,70\nS4,Dan,5\"\n", "line 3");
        row("stray quote in names", "ID,\"Name,Mark\nS1,Anna\",50\nS2,Ben,60\n", "line 1");
        row("stray quotes in short rows", top + "S2,\"Ben\nS3,Cara\"\n", "line 3");
        row("two separators", top + "S2;Ben van der Merwe;60,5\n", "another separator");
        row("lines in quotes", "\"ID,Name,Mark\"\n\"S1,Anna,50\"\n", "Text to Columns");
        row("extra cell", top + "S2,Dube, Ben,60\n", "Line 3");
        row("extra cell and a gap", top + "S2,Dube, Ben,\nS3,Cara,70\n", "Line 3");
        row("extra cell under a spare one", "ID,Mark,\nA,1,\nB,2,5,\nC,3,\n", "Line 3");
        row("bare decimal commas", "ID,Mark\nA,1,5\nB,2,5\n", "Line 2");
        row("names in another order", top + "ID,Mark,Name\nS2,60,Ben\n", "Row 3");
        row("a part without a column", top + "ID,Mark\nS2,60\n", "Row 3");
        row("a part with another column", top + "ID,Name,Age\nS2,Ben,19\n", "Row 3");
        row("a name among IDs", top + "Ben van der Merwe,,\n",
            "Row 3 of a.txt (\"Ben van der Merwe\")");
        row("a name and a value below IDs", top + "\nBen Dube,60\n", "If it is a person");
        row("a long name in small letters", top + ",ana maria rosa santos pereira,\n", "Row 3");
        row("a summary", top + "S2,Ben,60\n\nFaculty,Places,Share\nArts,5,20\n", "Row 5");
        row("a legend", top + "S2,Ben,60\n\nKey\nCode,Meaning,Since\nA,absent,May\n", "Row 6");
        row("a sum or a person", top + ",Soma,50\n", "If it is a person");
        row("statistics below names", "Name,Mark\n" + repeated("Jo Li,5\n", 9) + "Maximum,5\n",
            "Row 11");
        row("no names", "S1,Anna,50\nS2,Ben,60\n", "looks like a record");
        row("cut off", top + repeated("S2,Ben,60\n", 10) + "S3,Ca", "cut off in line 13");
        row("zero bytes", top + "S2,\0\0"s, "Line 3");
        row("odd UTF-16", "\xFF\xFEI\0D"s, "no text");
        row("web page", "<html><table>", "save it as .xlsx");
        constexpr size_t beyondTheLimit = 11'000'000;
        row("endless line", std::string(beyondTheLimit, 'a'), "longer than the limit");
        row("too wide", repeated("a,", 2501), "columns than the limit of 2500");
        row("ARFF without data", arff, "no @data");
        row("ARFF too short", arff + "@data\n1\n", "Line 5");
        row("ARFF too long", arff + "@data\n1,a,b\n", "Line 5");
        row("ARFF open quote", arff + "@data\n1,'a\n2,'b'\n", "line 5");
        row("ARFF index", arff + "@data\n{2 a}\n", "Line 5");
    }

    void refuses() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { (void)tableFrom("a.txt", file.toStdString()); }), cause);
    }

    void theUserSettlesTheHeader() {
        const std::string file = "Marks\n10,20\n55,60\n";
        try {
            (void)tableFrom("a.csv", file.substr(6));
            QFAIL("The names were guessed.");
        } catch (const Error& error) {
            QCOMPARE(error.option(), "--header-row N");
        }
        QCOMPARE(spelledOut(tableFrom("a.csv", "A," + file, {.headerRow = 2})), "10|20 / 55|60");
        VERIFY_CONTAINS(errorOf([&] { (void)tableFrom("a.csv", file, {.headerRow = 9}); }),
                        "Row 9");
    }

    void limitsAreExact() {
        const std::string file = "ID,Mark\n" + repeated("A,1\n", 9);
        const auto errorWith = [&](GridLimits limits) {
            Job job(1);
            Reading reading("a.csv", file, "", job, limits);
            return errorOf([&] { formatOf(reading).read(reading); });
        };
        QCOMPARE(errorWith({.rows = 10, .columns = 2, .cells = 20, .textBytes = 24}), "");
        VERIFY_CONTAINS(errorWith({.rows = 9}), "more rows");
        VERIFY_CONTAINS(errorWith({.columns = 1}), "more columns");
        VERIFY_CONTAINS(errorWith({.cells = 19}), "more cells");
        VERIFY_CONTAINS(errorWith({.textBytes = 23}), "more text");
    }

    void aMillionRowsAreRead() {
        QCOMPARE(tableFrom("a.csv", "ID,Mark\n" + repeated("A,1\n", 1'000'000)).rowCount(),
                 1'000'000U);
    }

    void reportsProgressAndCanBeCancelled() {
        const std::string file = "ID,Mark\n" + repeated("A,1\n", 200'000);
        Job job(1);
        Reading reading("a.csv", file, "", job);
        formatOf(reading).read(reading);
        QVERIFY(job.progress().fraction > 0.9);
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, formatOf(reading).read(reading));
    }
};

SHORTLISTER_TEST(TextFileTest)
#include "TextFileTest.moc"
