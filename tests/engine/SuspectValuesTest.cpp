#include "engine/base/Random.h"
#include "engine/base/Text.h"
#include "engine/data/SurveyResult.h"
#include "support/Students.h"
#include "support/Test.h"

using namespace shortlister;

class SuspectValuesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onlyAbsurdNumbersAreSetAside_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("absurd");
        QTest::newRow("a mark of 650") << "Mark" << "650" << true;
        QTest::newRow("a mark of -99") << "Mark" << "-99" << true;
        QTest::newRow("a mark of -65") << "Mark" << "-65" << true;
        QTest::newRow("a mark of -1") << "Mark" << "-1" << true;
        QTest::newRow("a mark of 200") << "Mark" << "200" << true;
        QTest::newRow("a fraction for a mark") << "Mark" << "0.65" << true;
        QTest::newRow("a very poor mark") << "Mark" << "8" << false;
        QTest::newRow("a negative age") << "Age" << "-18" << true;
        QTest::newRow("full marks") << "Mark" << "100" << false;
        QTest::newRow("no marks") << "Mark" << "0" << false;
        QTest::newRow("a rich family") << "Income" << "300000" << false;
        QTest::newRow("three zeros too many") << "Income" << "30000000" << true;
        QTest::newRow("a first large count") << "Repeats" << "9" << false;
        QTest::newRow("a mature student") << "Age" << "58" << false;
        QTest::newRow("a year for an age") << "Age" << "2004" << true;
    }

    void onlyAbsurdNumbersAreSetAside() {
        QFETCH(QString, column);
        QFETCH(QString, value);
        QFETCH(bool, absurd);
        StudentFiles files;
        files.add("Repeats", [](size_t row) { return row == 20 ? "1" : "0"; });
        files.add("Age", inTurn("17|18|19"));
        files.applicants.set(0, column.toStdString(), value.toStdString());
        QCOMPARE(std::isnan(files.predictor(Side::New, column.toStdString()).values[0]), absurd);
        VERIFY_CONTAINS(files.notes(0), absurd ? "counts as a gap" : "beyond every past value");
    }

    void fullMarksArePossibleAfterAPoorYear() {
        StudentFiles files;
        files.add("Maths", inTurn("31|35|38|42|46"));
        files.applicants.set(0, "Maths", "98");
        VERIFY_CONTAINS(files.notes(0), "counts as 46");
    }

    void aBetterValueNeverBecomesAGapUnasked() {
        StudentFiles files;
        files.add("Hours", inTurn("4|8|10|12|20"));
        files.applicants.set(0, "Hours", "400");
        files.options.edit("Hours").direction = Direction::HigherIsBetter;
        VERIFY_CONTAINS(files.error(), "--confirm-new \"N01:Hours\"");
        Job job(1);
        const auto survey = surveyInputs(files.inputs(), files.options, job);
        const auto hoursAfter = [&](size_t answer) {
            StudentFiles answered = files;
            survey->remarks.problems.at(0).answers.at(answer).apply(answered.options);
            return answered.predictor(Side::New, "Hours").values[0];
        };
        QCOMPARE(hoursAfter(0), 400.0);
        QVERIFY(std::isnan(hoursAfter(1)));
    }

    void nobodyIs190() {
        StudentFiles files;
        files.add("Age", inTurn("18|19|18|20|21|19|25|18|48|70"));
        files.past.set(0, "Age", "190");
        files.applicants.set(0, "Age", "190");
        QCOMPARE(files.data().suspects.size(), 2U);
    }

    void aMarkThatOnlyApplicantsHaveIsJudgedToo() {
        StudentFiles files;
        files.applicants.add("Interview mark", inTurn("50|61|72|89"));
        files.applicants.set(3, "Interview mark", "650");
        const StudyData data = files.data();
        const Variable& mark = *data.survey->find("Interview mark");
        QCOMPARE(mark.values.applicants.suspects.size(), 1U);
        QCOMPARE(reasonOf(mark, mark.values.applicants.suspects[0]).english(),
                 "far beyond the other values of 50 to 89");
    }

    void aPastTypingErrorExcusesNoOther() {
        StudentFiles files;
        files.past.set(6, "Mark", "650");
        files.past.set(7, "Mark", "720");
        files.applicants.set(0, "Mark", "650");
        QCOMPARE(files.data().suspects.size(), 3U);
        files.options.edits = {{EditAction::Confirm, Side::Past, "S07", {}, {{"Mark", ""}}}};
        QCOMPARE(files.predictor(Side::Past, "Mark").values[6], 650.0);
        QVERIFY(std::isnan(files.predictor(Side::New, "Mark").values[0]));
    }

    void aCommonCodeForUnknownIsSetAside() {
        for (const char* code : {"999", "-99", "-1"}) {
            StudentFiles files;
            for (size_t row = 0; row < 20; ++row) {
                files.past.set(row, "Mark", code);
            }
            files.add("Top mark", inTurn("55|68|71|84|99"));
            files.add("Trend", inTurn("-1|0|1|2"));
            QCOMPARE(files.data().suspects.size(), 20U);
        }
    }

    void someMarksOnAnotherScaleAreSetAside() {
        for (const Side side : {Side::Past, Side::New}) {
            StudentFiles files;
            for (size_t row = 0; row < 10; ++row) {
                (side == Side::Past ? files.past : files.applicants)
                    .set(row, "Mark", inTurn("4|5|7")(row));
            }
            QCOMPARE(files.data().suspects.size(), 10U);
            files.options.edit("Mark").scaleConfirmed = true;
            QVERIFY(files.data().suspects.empty());
        }
    }

    void skewedColumnsRaiseNoAlarm() {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            StudentFiles files{Students::past(30 + 5 * seed, seed),
                               Students::applicants(2 * seed, seed + 100)};
            Random random(seed);
            files.add("Assets", [&](size_t) {
                return numberText(std::exp(10.0 + 1.5 * random.normal()), 0);
            });
            files.add("Debt", [&](size_t) {
                return random.below(4) > 0 ? "0" : numberText(std::exp(8.0 + random.normal()), 0);
            });
            QCOMPARE(files.error(), "");
            QVERIFY(files.data().suspects.empty());
            QCOMPARE(files.predictors().size(), 5);
        }
    }
};

SHORTLISTER_TEST(SuspectValuesTest)
#include "SuspectValuesTest.moc"
