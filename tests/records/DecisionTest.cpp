#include "MarksOnly.h"
#include "engine/audit/RealOutcomes.h"
#include "engine/base/Vectors.h"
#include "engine/rank/NamedDecisions.h"
#include "engine/rank/Screening.h"
#include "engine/study/Account.h"
#include "records/io/ShortlistTable.h"
#include "records/io/TableFile.h"
#include "support/Test.h"

#include <algorithm>
#include <numeric>

using namespace shortlister;

namespace {

using Texts = std::vector<std::string>;

/// Eight applicants who differ in their marks alone, A best, and in the given columns.
Table applicantsWith(const std::map<std::string, Texts>& columns) {
    std::map<std::string, Texts> all = columns;
    all.insert({"Student number", {"A", "B", "C", "D", "E", "F", "G", "H"}});
    all.insert({"Grade 12 average", {"84", "80", "76", "72", "68", "64", "60", "56"}});
    Table table{.source = "new.csv", .sourceRows = {2, 3, 4, 5, 6, 7, 8, 9}};
    for (const auto& [name, texts] : all) {
        Cells cells;
        for (const std::string& text : texts) {
            cells.append(text);
        }
        table.columns.emplace_back(name, std::move(cells));
    }
    return table;
}

const std::map<std::string, Texts> usualColumns{
    {"Area", {"Urban", "Urban", "Urban", "urban ", "Rural", "Urban", "RURAL", "Rural"}},
    {"Fee", {"500", "400", "900", "100", "300", "50", "700", "200"}},
    {"Means", {"90000", "80000", "70000", "", "50000", "40000", "3000", "2000"}},
    {"Surname", {"Botha", "Cele", "Dube", "Els", "Fourie", "Gumede", "Hlongwane", "Issel"}}};

/// The IDs with this status, from the top of the list down.
QString with(const Study& study, Status status) {
    std::string ids;
    for (const size_t row : study.ranking().order) {
        ids +=
            study.awards().decisions[row].status == status ? study.data().applicants->ids[row] : "";
    }
    return QString::fromStdString(ids);
}

QString english(const std::vector<Message>& messages) {
    return QString::fromStdString(Message::list(messages, " ").english());
}

QString why(const Study& study, const char* id) {
    return english({decidedBy(study, applicantRow(study.data(), id))});
}

double chanceOf(const Study& study, const char* id) {
    return study.predictions().chances[applicantRow(study.data(), id)];
}

} // namespace

class DecisionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { m_study = marksOnlyStudy(applicantsWith(usualColumns), m_job); }

    void placesGoDownTheList() {
        const Study study = decide({.places = 3, .waitingList = 2});
        QCOMPARE(with(study, Status::Selected), "ABC");
        QCOMPARE(with(study, Status::Waiting), "DE");
        QCOMPARE(study.awards().decisions[2].fromCut, 1);
        QCOMPARE(study.awards().decisions[3].fromCut, -1);
        VERIFY_CONTAINS(english(decisionAccount(study, 4)),
                        "Position 5; the cut lies after position 3");
        VERIFY_CONTAINS(english(decide({.places = 20}).awards().notices),
                        "room for 20, but the rules and quotas admit only 8");
        QVERIFY(!decide({.places = 0}).awards().outlook);
    }

    void aBudgetPassesOverWhoeverDoesNotFit() {
        const Study study = decide({.budget = 1050, .costColumn = "fee"});
        QCOMPARE(with(study, Status::Selected), "ABDF");
        QCOMPARE(study.awards().spent, 1050.0);
        VERIFY_CONTAINS(why(study, "C"), "Costs more than was left");
        VERIFY_CONTAINS(why(study, "F"), "fits what was left");
    }

    void whoeverCannotBeAffordedIsFirmlyOut() {
        const auto feesWith = [&](const char* second) {
            return decide({.budget = 300, .costColumn = "Fee"}, {},
                          {{"Grade 12 average", {"88", "80", "72", "64", "52", "52", "51", "50"}},
                           {"Fee", {"100", second, "100", "100", "100", "100", "100", "100"}}});
        };
        for (const char* fee : {"250", "9000"}) {
            const Study study = feesWith(fee);
            QCOMPARE(with(study, Status::Selected), "ACD");
            VERIFY_CONTAINS(why(study, "B"), "Costs more than was left");
            QVERIFY(std::ranges::none_of(study.awards().decisions, &Decision::borderline));
        }
        const Study study = feesWith("9000");
        QCOMPARE(why(study, "D"), "Above the cut.");
        QCOMPARE(with(study, Status::Waiting), "E");
    }

    void equalCostsAreAsFirmAsPlaces() {
        const std::map<std::string, Texts> columns{
            {"Grade 12 average", {"70.7", "70.6", "70.5", "70.4", "70.3", "70.2", "70.1", "70"}},
            {"Fee", Texts(8, "100")}};
        const auto shares = [&](const AwardOptions& options) {
            std::vector<float> all;
            std::ranges::transform(decide(options, {}, columns).awards().decisions,
                                   std::back_inserter(all), &Decision::shareSelected);
            return all;
        };
        const std::vector<float> byPlaces = shares({.places = 3});
        QVERIFY(byPlaces.front() < 0.9 && byPlaces.back() > 0.1);
        VERIFY_NEAR(std::accumulate(byPlaces.begin(), byPlaces.end(), 0.0), 3, 1e-6);
        QCOMPARE(shares({.budget = 350, .costColumn = "Fee"}), byPlaces);
    }

    void centsAddUpExactly() {
        const Study study = decide({.budget = 0.3, .costColumn = "Fee"}, {},
                                   {{"Fee", {"0,1", "", "0,2", "1", "1", "1", "1", "1"}}});
        QCOMPARE(with(study, Status::Selected), "AC");
        QCOMPARE(with(study, Status::ToCheck), "B");
    }

    void aMissingValueIsNeverSilentlyPassedOrFailed() {
        AwardOptions options{.places = 2, .rules = {{"Means", Condition::AtMost, 70000}}};
        const Study held = decide(options);
        QCOMPARE(with(held, Status::Ineligible), "AB");
        QCOMPARE(with(held, Status::ToCheck), "D");
        QCOMPARE(with(held, Status::Selected), "CE");
        QCOMPARE(why(held, "A"), "Fails the rule “Means is at most 70000”.");
        options.gapsPass = true;
        const Study passed = decide(options);
        QCOMPARE(with(passed, Status::Selected), "CD");
        VERIFY_CONTAINS(english(passed.awards().notes.at(3)), "No usable value");
        VERIFY_CONTAINS(english(passed.awards().notices), "lets D through");
    }

    void aMarkOf650NeitherPassesARuleNorLeadsACriterion() {
        const Study study =
            decide({.rules = {{"Grade 12 average", Condition::AtLeast, 60}}},
                   {.criteria = {{"Grade 12 average", 9}}},
                   {{"Grade 12 average", {"84", "80", "76", "72", "68", "64", "60", "650"}}});
        QCOMPARE(with(study, Status::ToCheck), "H");
        QCOMPARE(study.ranking().order.front(), size_t{0});
    }

    void aSuspectValueIsHeldBackThoughItsColumnIsNoPredictor() {
        const Study study =
            decide({.rules = {{"Household size", Condition::AtLeast, 4}}}, {},
                   {{"Household size", {"3", "4", "5", "6", "3", "4", "5", "4000"}}});
        QCOMPARE(with(study, Status::Ineligible), "AE");
        QCOMPARE(with(study, Status::ToCheck), "H");
    }

    void anySpellingOfYesWillDo() {
        const Study study = decide({.rules = {{"Grant", Condition::OneOf, 0, {"Yes"}}}}, {},
                                   {{"Grant", {"Y", "N", "Y", "Yes", "N", "Y", "Y", "No"}}});
        QCOMPARE(with(study, Status::Ineligible), "BEH");

        const Table file = applicantsWith({{"Passed", {"Y", "N", "Y", "Y", "N", "Y", "Y", "N"}}});
        const Table outcomes = readOutcomes(
            file, {}, *file.find("Student number"),
            {.id = "Student number", .outcome = "Passed", .success = {"Yes"}, .failure = {"No"}},
            m_job);
        QVERIFY(knownOutcomes(outcomes).at("A").success &&
                !knownOutcomes(outcomes).at("B").success);
    }

    void aQuotaIgnoresCaseAndHasItsCost() {
        const Study study =
            decide({.places = 3, .quotas = {{"area", " rural", Bound::AtLeast, 2}}});
        QCOMPARE(with(study, Status::Selected), "AEG");
        VERIFY_CONTAINS(why(study, "G"), "needed for the quota");
        VERIFY_CONTAINS(why(study, "B"), "room for the quota “at least 2 with area");
        QCOMPARE(study.awards().quotas[0].moved, size_t{2});
        VERIFY_NEAR(study.awards().quotas[0].cost,
                    chanceOf(study, "B") + chanceOf(study, "C") - chanceOf(study, "E") -
                        chanceOf(study, "G"),
                    1e-12);
        const Study capped = decide({.places = 3, .quotas = {{"Area", "Urban", Bound::AtMost, 2}}});
        QCOMPARE(with(capped, Status::Selected), "ABE");
        VERIFY_CONTAINS(why(capped, "C"), "is full");
    }

    void overridesAndDeclinedOffersMoveTheNextInLine() {
        const Study study = decide({.places = 3,
                                    .rules = {{"Area", Condition::NoneOf, 0, {"Rural"}}},
                                    .overrides = {{"H", true, "Dean", "Appeal upheld"},
                                                  {"A", false, "Dean", "Funded elsewhere"}},
                                    .declined = {"B", "D"}});
        QCOMPARE(with(study, Status::Selected), "CFH");
        QCOMPARE(why(study, "H"), "Override by Dean: Appeal upheld");
        VERIFY_CONTAINS(english(study.awards().notes.at(7)), "Fails the rule");
        VERIFY_CONTAINS(why(study, "F"), "declined");
    }

    void whoeverMakesRoomForAnOverrideIsToldSo() {
        AwardOptions options{.places = 4,
                             .quotas = {{"Area", "Rural", Bound::AtLeast, 1}},
                             .overrides = {{"F", true, "Dean", "Need"}}};
        const Study study = decide(options);
        QCOMPARE(with(study, Status::Selected), "ABEF");
        VERIFY_CONTAINS(why(study, "C"), "override");
        options.overrides[0].id = "A"; // Who is in anyway.
        VERIFY_CONTAINS(why(decide(options), "D"), "room for the quota");
    }

    void aDecisionPassesByAStrangerWithTheSameId() {
        AwardOptions options{
            .places = 3,
            .overrides = {{"H", true, "Dean", "Orphaned"}, {"G", true, "Dean", "Ill"}},
            .declined = {"A"}};
        tieDecisions(options, m_study.data());
        QCOMPARE(with(decide(options), Status::Selected), "BGH");

        std::map<std::string, Texts> columns = usualColumns;
        columns["Interview"] = {"1", "2", "3", "4", "4", "3", "2", "1"};
        columns["Email"] = {"a@x", "b@x", "c@x", "d@x", "e@x", "f@x", "g@x", "h@x"};
        QCOMPARE(with(decide(options, {}, columns), Status::Selected), "BGH");

        columns["Surname"].front() = "Jacobs";
        columns["Surname"].back() = "Khumalo";
        const Study next = decide(options, {}, columns);
        QCOMPARE(with(next, Status::Selected), "ABG");
        QCOMPARE(why(next, "G"), "Override by Dean: Ill");
        VERIFY_CONTAINS(english(next.awards().notices), "for H, A are not applied");
        QCOMPARE(next.recipeInForce().awards.overrides.size(), 1U);
        QVERIFY(next.recipeInForce().awards.declined.empty());

        columns["Student number"] = {"I", "J", "K", "L", "M", "N", "O", "P"};
        QCOMPARE(with(decide(options, {}, columns), Status::Selected), "IJK");
    }

    void someoneOfWhomTheModelsKnowNothingIsHeldBack() {
        const Study study =
            decide({.places = 8}, {},
                   {{"Grade 12 average", {"84", "", "76", "72", "68", "64", "60", "56"}}});
        QCOMPARE(with(study, Status::ToCheck), "B");
        VERIFY_CONTAINS(english(study.awards().notices), "that the models use: B.");
    }

    void whoeverWouldTakeAQuotasPlaceIsOnTheWaitingList() {
        const std::map<std::string, Texts> columns{
            {"Area", {"Town", "Town", "Town", "Town", "Town", "Town", "Farm", "Farm"}}};
        AwardOptions options{
            .places = 3, .waitingList = 3, .quotas = {{"Area", "Farm", Bound::AtLeast, 1}}};
        QCOMPARE(with(decide(options, {}, columns), Status::Waiting), "CDH");
        options.declined = {"G"};
        QCOMPARE(with(decide(options, {}, columns), Status::Selected), "ABH");
    }

    void aQuotaThatADeclineEmptiesIsReported() {
        const Study study = decide(
            {.places = 3, .quotas = {{"Area", "Rural", Bound::AtLeast, 3}}, .declined = {"G"}});
        QCOMPARE(with(study, Status::Selected), "AEH");
        VERIFY_CONTAINS(english(study.awards().notices), "can no longer be met");
    }

    void whatCannotBeDoneIsNamed() {
        const auto error = [&](const AwardOptions& options) {
            return errorOf([&] { (void)decide(options); });
        };
        const QString conflict = error({.places = 3,
                                        .quotas = {{"Fee", "500", Bound::AtMost, 1},
                                                   {"Area", "Rural", Bound::AtLeast, 2},
                                                   {"Area", "Urban", Bound::AtLeast, 2}}});
        VERIFY_CONTAINS(conflict, "“at least 2 with Area = Rural”, “at least 2 with Area = Urban”");
        QVERIFY(!conflict.contains("Fee"));
        VERIFY_CONTAINS(error({.places = 3, .quotas = {{"Area", "Rurl"}}}),
                        "Nobody in the list has “Rurl”");
        VERIFY_CONTAINS(error({.rules = {{"Town"}}}), "no column “Town”");
        VERIFY_CONTAINS(error({.rules = {{"Area"}}}), "must hold numbers");
        VERIFY_CONTAINS(error({.budget = 5}), "needs the column");
        VERIFY_CONTAINS(error({.declined = {"A"}}), "need places");
        VERIFY_CONTAINS(error({.places = 1, .declined = {"Z"}}), "the ID “Z”");
        VERIFY_CONTAINS(error({.places = 1, .overrides = {{"A", true, "Dean", " "}}}), "a reason");
        VERIFY_CONTAINS(error({.places = 0, .overrides = {{"A", true, "Dean", "Need"}}}),
                        "more than there is to give");
    }

    void equalApplicantsShareALevelAndTheTieIsStated() {
        const Study study = decide({.places = 3}, {}, {{"Grade 12 average", Texts(8, "70")}});
        QCOMPARE(study.ranking().levels, std::vector(8, 1));
        QCOMPARE(with(study, Status::Selected), "ABC");
        VERIFY_CONTAINS(english(study.awards().notices), "tie at the cut");
        QVERIFY(std::ranges::all_of(study.awards().decisions, &Decision::borderline));
    }

    void onlyCloseCasesAreBorderline() {
        const Study study =
            decide({.places = 3}, {},
                   {{"Grade 12 average", {"84", "80", "70.1", "70", "60", "58", "56", "54"}}});
        QCOMPARE(
            indicesWhere(8, [&](size_t row) { return study.awards().decisions[row].borderline; }),
            (std::vector<size_t>{2, 3}));
    }

    void needCanOutweighChance() {
        const Study study =
            decide({.places = 2}, {.criteria = {{"chance"}, {"Means", 4, Aim::Min}}});
        QCOMPARE(with(study, Status::Selected), "GH");
        QCOMPARE(why(study, "A"), "Below the cut, chiefly on Means.");
        VERIFY_CONTAINS(english(study.ranking().notes.at(3)), "middle value");
        const Study rural = decide(
            {.places = 3}, {.criteria = {{"chance"}, {"Area", 9, {}, {}, {}, {}, {"rural"}}}});
        QCOMPARE(with(rural, Status::Selected), "EGH");
    }

    void studentsAtRiskComeLowestFirst() {
        const Study study = decide({.places = 2}, {Purpose::AtRisk});
        QCOMPARE(with(study, Status::Selected), "HG");
        QCOMPARE(study.predictions().chances, m_study.predictions().chances);
        VERIFY_NEAR(study.awards().outlook->list.count,
                    2 - chanceOf(study, "G") - chanceOf(study, "H"), 0.2);
        VERIFY_CONTAINS(english({shortlistVerdict(study)}), "needlessly");
    }

    void studentsAtRiskAreOfferedNoPlaces() {
        const Texts marks{"70.7", "70.6", "70.5", "70.4", "70.3", "70.2", "70.1", "70"};
        std::map<std::string, Texts> columns = usualColumns;
        columns["Grade 12 average"] = marks;
        for (const auto& criteria : {std::vector<CriterionOptions>(), {{"Means", 0.01}}}) {
            const Study study = decide(
                {.places = 3, .quotas = {{"Area", "Urban", Bound::AtLeast, 2}}, .declined = {"H"}},
                {Purpose::AtRisk, criteria}, columns);
            std::vector<Message> words = study.awards().notices;
            for (const AccountSection& section : shortlistAccount(study)) {
                words.insert(words.end(), {section.title, Message::list(section.sentences),
                                           Message::list(section.table.headers)});
                for (const std::vector<Message>& row : section.table.rows) {
                    words.push_back(Message::list(row));
                    if (section.id == "borderline") {
                        QCOMPARE(row[3], Message::figure(
                                             100 - 100 * chanceOf(study, row[1].text.c_str()), 1));
                    }
                }
            }
            for (size_t row = 0; row < marks.size(); ++row) {
                words.push_back(Message::list(decisionAccount(study, row)));
            }
            VERIFY_CONTAINS(english(words), "Risk (%)");
            for (const char* word : {"place", "offer", "applicant", "chance", "select"}) {
                QVERIFY2(!english(words).contains(word, Qt::CaseInsensitive), word);
            }
        }
    }

    void choosingByMarksIsTheListWhereMarksAreAllItKnows() {
        const Outlook outlook = *decide({.places = 3}).awards().outlook;
        VERIFY_NEAR(outlook.byMarks.value().count, outlook.list.count, 0.05);
        QCOMPARE_GT(outlook.list.count, outlook.byLot.count);
        QVERIFY(outlook.list.range.low < outlook.list.count && outlook.list.range.high <= 3);
    }

    void theTableKeepsTheFilesColumnsAndCanHideNames() {
        const auto headers = [&](bool hideNames) {
            std::map<std::string, Texts> columns = usualColumns;
            columns["level"] = Texts(8, "007");
            const Table table = shortlistTable(
                decide({.places = 1, .hideNames = hideNames}, {}, columns), {}, m_job);
            QStringList names;
            for (const Column& column : table.columns) {
                names << QString::fromStdString(column.name);
            }
            return names.join(',') + '=' + std::string(table.columns.back()[0]).c_str();
        };
        QCOMPARE(headers(false),
                 "position,Student number,level,electre_level,chance,prediction,chance_logistic,"
                 "selected,decision,decided_by,certainty,from_cut,reasons,notes,Area,Fee,"
                 "Grade 12 average,Means,Surname,level_input=007");
        QCOMPARE(headers(true), headers(false).remove("Surname,"));
    }

    void thePapersFormRanksByVotes() {
        const StudyData data{.applicants = Cohort{{"A", "B", "C", "D", "E"}}};
        const Predictions predictions{{{0.6, 0.9, 0.4, 0.9, 0.1}, {0.6, 0.9, 0.9, 0.4, 0.2}},
                                      {1, 1, 0.4, 0.6, 0}};
        const Validation validation{.ensemble = {Combination::Vote, {}, {0.6, 0.4}}};
        const Ranking ranking = rankApplicants(data, validation, predictions, {}, m_job);
        QCOMPARE(ranking.levels, (std::vector{1, 1, 3, 2, 4}));
        QCOMPARE(ranking.order, (std::vector<size_t>{1, 0, 3, 2, 4}));
    }

    void aboveTheLimitTheChanceStandsInAndSaysSo() {
        const size_t count = exactProfileLimit + 1;
        StudyData data{.applicants = Cohort{Texts(count)}};
        Predictions predictions{ModelChances(3), {}};
        for (size_t row = 0; row < count; ++row) {
            const std::array percents{row / 10000, row / 100 % 100, row % 100};
            for (size_t model = 0; model < percents.size(); ++model) {
                predictions.byModel[model].push_back(static_cast<double>(percents[model]) / 100);
            }
            predictions.chances.push_back(1 - static_cast<double>(row) / count);
        }
        const Validation validation{.ensemble = {.weights = {0.5, 0.3, 0.2}}};
        const Ranking ranking = rankApplicants(data, validation, predictions, {}, m_job);
        QCOMPARE(ranking.order, indices(count));
        QCOMPARE(ranking.levels.back(), 10);
        VERIFY_CONTAINS(english(ranking.notices), "stands in");
    }

private:
    Study decide(const AwardOptions& awards, const RankingOptions& ranking = {},
                 const std::map<std::string, Texts>& columns = usualColumns) {
        Recipe recipe = m_study.recipe();
        recipe.awards = awards;
        recipe.ranking = ranking;
        return m_study.with(Inputs{m_study.inputs().past, applicantsWith(columns)})
            .with(recipe)
            .upTo(Stage::Shortlist, m_job);
    }

    Job m_job;
    Study m_study;
};

SHORTLISTER_TEST(DecisionTest)
#include "DecisionTest.moc"
