#include "engine/base/Random.h"
#include "support/Students.h"
#include "support/Test.h"

#include <algorithm>

using namespace shortlister;

namespace {

using Texts = std::vector<std::string>;

/// A column in which every third student says yes; `spelling` is such as "Yes|No".
void addGrant(Students& students, const QString& spelling) {
    students.add("Grant", [words = spelling.split('|')](size_t row) {
        return words[row % 3 == 0 ? 0 : 1].toStdString();
    });
}

/// 55 to 99, as a fraction in every `fractions`th row if that is not 0.
void addShare(Students& students, const std::string& header, size_t fractions,
              const std::string& sign = "%") {
    students.add(header, [&](size_t row) {
        const std::string digits = std::to_string(55 + row * 7 % 45);
        return fractions > 0 && row % fractions == 0 ? "0." + digits : digits + sign;
    });
}

} // namespace

class SpellingsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void orderAndSpellingChangeNothing() {
        const std::vector<double> expected = everything(StudentFiles().data());
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            StudentFiles files;
            for (Students* students : {&files.past, &files.applicants}) {
                const auto respell = [&](const std::string& text) {
                    const QString word = QString::fromStdString(text);
                    return QStringList{word, word.toUpper(),
                                       " " + word.toLower()}[static_cast<int>(random.below(3))]
                        .toStdString();
                };
                students->change("Field", respell);
                random.shuffle(students->rows);
                std::ranges::transform(students->headers, students->headers.begin(), respell);
                std::ranges::reverse(students->headers);
                std::ranges::for_each(students->rows, std::ranges::reverse);
            }
            QCOMPARE(everything(files.data()), expected);
        }
    }

    void anApplicantIsCodedAlikeAloneAndAmongOthers() {
        StudentFiles all;
        all.applicants.set(0, "Mark", "");
        all.applicants.set(1, "Mark", "650");
        all.applicants.set(2, "Field", "Nursing");
        all.applicants.set(3, "Income", "absent");
        const StudyData together = all.data();
        for (size_t row = 0; row < 5; ++row) {
            StudentFiles alone = all;
            alone.applicants.rows = {all.applicants.rows[row]};
            StudyData expected = together;
            expected.applicants->dataset = together.applicants->dataset.withRows(std::array{row});
            QCOMPARE(everything(alone.data()), everything(expected));
            QCOMPARE(alone.notes(0), all.notes(row));
        }
    }

    void eachFileHasItsOwnDecimalMark() {
        StudentFiles files;
        files.past.change("Mark", [](const std::string& mark) { return mark + ",5"; });
        files.applicants.change("Mark", [](const std::string& mark) { return mark + ".5"; });
        files.applicants.change("Income", [](const std::string&) { return "8,250"; });
        QCOMPARE(files.predictor(Side::Past, "Mark").values[0], 50.5);
        QCOMPARE(files.predictor(Side::New, "Mark").values[0], 50.5);
        QCOMPARE(files.predictor(Side::New, "Income").values[0], 8250.0);
    }

    void aDoubtIsAskedOnlyWhereTheColumnIsUsed() {
        StudentFiles files;
        files.add("Fees", [](size_t row) { return std::to_string(1 + row % 5) + ",250"; });
        VERIFY_CONTAINS(files.error(), "--decimal-comma \"Fees\"");
        files.options.setUsed("fees", false);
        QCOMPARE(files.error(), "");
        VERIFY_CONTAINS(errorOf([&] { std::ignore = files.data().applicantColumn("Fees"); }),
                        "could be 1250 or 1.25");
    }

    void yesAndNoMatchHoweverTheyAreWritten_data() {
        QTest::addColumn<QString>("past");
        QTest::addColumn<QString>("applicants");
        for (const char* past : {"Yes|No", "1|0", "Y|T", "Yes|", "1|", "x|"}) {
            for (const char* applicants : {"Y|N", "Ja|Nee", "Y|T", "T|F", "BENAR|SALAH", "1|0",
                                           "Ada|Tidak ada", "✓|X", "x|", "Yes|"}) {
                QTest::addRow("%s then %s", past, applicants) << past << applicants;
            }
        }
    }

    void yesAndNoMatchHoweverTheyAreWritten() {
        QFETCH(QString, past);
        QFETCH(QString, applicants);
        StudentFiles alike;
        addGrant(alike.past, past);
        StudentFiles files = alike;
        addGrant(alike.applicants, past);
        addGrant(files.applicants, applicants);
        QVERIFY(files.predictors().contains("Grant"));
        QCOMPARE(everything(files.data()), everything(alike.data()));
        QCOMPARE(files.notes(1), "");
    }

    void blanksStayGapsWhereThePastHasGapsToo() {
        StudentFiles files;
        addGrant(files.past, "Yes|No");
        files.past.set(0, "Grant", "");
        addGrant(files.applicants, "Yes|");
        VERIFY_CONTAINS(files.notes(1), "Grant is missing");
    }

    void aLoneAnswerMeansWhatItDidInThePast() {
        for (const char* spelling : {"Y|T", "T|F", "✓|X", "x|"}) {
            for (size_t row = 0; row < 2; ++row) {
                StudentFiles files;
                addGrant(files.past, spelling);
                addGrant(files.applicants, spelling);
                files.applicants.rows = {files.applicants.rows[row]};
                QCOMPARE(files.predictor(Side::New, "Grant").values[0],
                         files.predictor(Side::Past, "Grant").values[row]);
            }
        }
    }

    void yesAndNoMatchBesideAThirdAnswerAndInAnOrder() {
        StudentFiles files;
        addGrant(files.past, "Yes|No");
        addGrant(files.applicants, "Y|N");
        files.past.set(5, "Grant", "Unsure");
        QCOMPARE(files.predictor(Side::New, "Grant").values[0],
                 files.predictor(Side::Past, "Grant").values[0]);
        files.options.edit("Grant").order = {"N", "unsure", "Y"};
        QCOMPARE(files.predictor(Side::New, "Grant").levels, (Texts{"No", "Unsure", "Yes"}));
        QCOMPARE(files.predictor(Side::New, "Grant").values[0], 2.0);
    }

    void perCentsAndFractionsAreOneScale() {
        const auto coded = [](size_t pastFractions, size_t newFractions) {
            StudentFiles files;
            addShare(files.past, "Share", pastFractions);
            addShare(files.applicants, "Share", newFractions);
            return everything(files.data());
        };
        QCOMPARE(coded(0, 4), coded(0, 0));
        VERIFY_CONTAINS(errorOf([&] { coded(0, 1); }), "changed its scale");
        QCOMPARE(coded(3, 0), coded(0, 0));
        VERIFY_CONTAINS(errorOf([&] { coded(1, 0); }), "changed its scale");
    }

    void aBareFractionAmongPerCentsIsSetAside() {
        for (const char* header : {"Attendance", "Wiskunde", "Physical Science"}) {
            StudentFiles files;
            addShare(files.past, header, 0, "");
            addShare(files.applicants, header, 10, "");
            QCOMPARE(files.data().suspects.size(), 3U);
        }
    }

    void noneAmongNumbersIsNamed() {
        StudentFiles files;
        files.applicants.set(0, "Income", "None");
        VERIFY_CONTAINS(files.notices(), "N01 has “None”");
    }
};

SHORTLISTER_TEST(SpellingsTest)
#include "SpellingsTest.moc"
