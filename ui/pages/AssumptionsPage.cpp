#include "engine/base/Vectors.h"
#include "records/io/Translation.h"
#include "ui/Derivation.h"
#include "ui/Page.h"
#include "ui/data/DataDialogs.h"
#include "ui/pages/ModelChoice.h"
#include "ui/widgets/ChartView.h"
#include "ui/widgets/Choices.h"
#include "ui/widgets/Help.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/TableRows.h"
#include "ui/widgets/TableView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabWidget>

namespace shortlister {
namespace {

constexpr size_t mostBars = 8;

Tone toneOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Met:
        return Tone::Good;
    case Verdict::Violated:
        return Tone::Caution;
    case Verdict::ToConfirm:
        return Tone::Note;
    case Verdict::NotApplicable:
        break;
    }
    return Tone::Plain;
}

/// One check in full: what it means, what was found, its figures and its chart.
class FindingView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindingView)
public:
    explicit FindingView(Workspace& workspace) {
        setObjectName("finding");
        QPushButton* mend = pushButton(tr("Correct or confirm a value…"), "mendValues");
        connect(mend, &QPushButton::clicked, this,
                [this, &workspace] { editRecords(window(), workspace); });
        auto* confirming = new QHBoxLayout(m_confirming);
        confirming->setContentsMargins({});
        confirming->addWidget(
            tickChoice(workspace, tr("I have looked over the values in my files"), "confirmValues",
                       [](auto& recipe) -> auto& { return recipe.columns.valuesConfirmed; }),
            1);
        confirming->addWidget(mend);
        auto* figures = new QHBoxLayout;
        figures->setSpacing(blockSpacing);
        figures->addWidget(m_details, 4);
        figures->addWidget(m_chart, 3);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(8);
        column->addWidget(m_meaning);
        column->addWidget(m_summary);
        column->addWidget(m_confirming);
        column->addLayout(figures, 1);
        column->addStretch();
    }

    void present(const Study& study, const Finding& finding) {
        m_meaning->setText(tr("What is assumed: %1").arg(translated(finding.meaning)));
        m_summary->setNotice({translated(finding.summary), toneOf(finding.verdict)});
        m_confirming->setVisible(finding.assumption == Assumption::NoMeasurementErrors);
        m_details->setVisible(!finding.details.rows.empty());
        m_listing.update(
            study, &finding,
            [details = &finding.details](const Study& /*owner*/, Job& /*job*/) {
                return shownTable(*details);
            },
            [this](Table table) { m_details->setTable(std::move(table)); });
        m_chart->setVisible(!finding.bars.values.empty());
        m_chart->setChart(chartOf(finding));
    }

private:
    static Chart chartOf(const Finding& finding) {
        const Bars& bars = finding.bars;
        const size_t count = std::min(bars.values.size(), mostBars);
        const QString name = translated(bars.axis);
        Chart chart{.title = count < bars.values.size() ? tr("%1 (in part)").arg(name) : name,
                    .y = {name},
                    .series = {{name}}};
        for (const NamedValue& bar : std::span(bars.values).first(count)) {
            chart.categories += finding.verdictByModel.contains(bar.name)
                                    ? translated(modelKind(bar.name).name)
                                    : QString::fromStdString(bar.name);
            chart.series[0].values.push_back(bar.value);
        }
        const QString limitName =
            finding.assumption == Assumption::SampleSize ? tr("You have: %1") : tr("Limit: %1");
        for (const double limit : bars.limits) {
            chart.limits.push_back({limitName.arg(translated(Message::figure(limit))), limit});
        }
        return chart;
    }

    QLabel* m_meaning = plainLabel();
    NoticeView* m_summary = new NoticeView;
    QWidget* m_confirming = new QWidget;
    TableView* m_details = new TableView("findingDetails", tr("The check's figures"));
    ChartView* m_chart = new ChartView("findingChart");
    Derivation m_listing{new Task(this, Task::Visibility::Quiet), m_details};
};

class AssumptionsPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(AssumptionsPage)
public:
    explicit AssumptionsPage(Workspace& workspace)
        : Page(workspace, tr("Assumptions"), Stage::Checks), m_finding(new FindingView(workspace)) {
        setObjectName("assumptionsPage");
        m_tabs->setObjectName("assumptionTabs");
        m_tabs->addTab(overviewTab(), tr("Overview"));
        m_tabs->addTab(detailsTab(), tr("Each check in detail"));
        m_tabs->addTab(modelsTab(), tr("Final choice of models"));
        body()->addWidget(asResult(m_tabs));
    }

    [[nodiscard]] bool allowsNext() const override {
        return isReady() && !recipe().pipeline.models.empty() && !outcomesOverlap();
    }

private:
    QWidget* overviewTab() {
        QPushButton* more = pushButton(tr("Show the details"), "showFinding");
        connect(more, &QPushButton::clicked, this, [this] { m_tabs->setCurrentIndex(1); });
        connect(m_table, &TableView::cellActivated, more, &QPushButton::click);
        connect(m_table, &TableView::rowSelected, this, [this](size_t row) { select(row); });
        auto* line = new QHBoxLayout;
        line->addWidget(m_selectedSummary, 1);
        line->addWidget(more, 0, Qt::AlignTop);
        m_selectedCard->body()->addLayout(line);

        auto* tab = new QWidget;
        auto* column = new QVBoxLayout(tab);
        column->setContentsMargins({});
        column->setSpacing(blockSpacing);
        column->addWidget(m_table);
        column->addWidget(symbolKey());
        column->addWidget(m_selectedCard);
        column->addWidget(m_notices);
        column->addStretch();
        return tab;
    }

    /// Shown while the table has no room for its words.
    QWidget* symbolKey() {
        auto* key = new QWidget;
        key->setObjectName("symbolKey");
        auto* row = new QHBoxLayout(key);
        row->setContentsMargins({});
        for (const Verdict verdict : {Verdict::Met, Verdict::Violated, Verdict::ToConfirm}) {
            auto* symbol = new QLabel;
            symbol->setPixmap(symbolOf(toneOf(verdict)).pixmap(fontMetrics().height() + 2));
            row->addWidget(symbol);
            row->addWidget(caption(translated(nameOf(verdict))));
            row->addSpacing(blockSpacing);
        }
        row->addWidget(caption("–  " + translated(nameOf(Verdict::NotApplicable))));
        row->addStretch();
        key->hide();
        m_table->allowSymbolsOnly();
        connect(m_table, &TableView::symbolsOnlyChanged, key, &QWidget::setVisible);
        return key;
    }

    QWidget* detailsTab() {
        m_chooser->setObjectName("check");
        m_chooser->setAccessibleName(tr("The check to show"));
        m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_chooser->setMaxVisibleItems(20);
        connect(m_chooser, &QComboBox::activated, this,
                [this](int row) { m_table->selectRow(static_cast<size_t>(row)); });
        auto* limits = new Details(tr("Change the limits"), "limits");
        const auto addLimit = [&](const QString& label, const QString& name, NumberRange range,
                                  const QString& meaning, const RecipeEntry& entry) {
            limits->body()->addWidget(
                numberChoice(workspace(), label, name, range, entry, helpButton(label, meaning)));
        };
        const QString durbinWatson = tr("It is about 2 when the model's errors for neighbouring "
                                        "students have nothing to do with each other.");
        addLimit(tr("Durbin-Watson, at least"), "leastDurbinWatson", {0, 2, 2}, durbinWatson,
                 [](auto& recipe) -> auto& { return recipe.checks.leastDurbinWatson; });
        addLimit(tr("Durbin-Watson, at most"), "mostDurbinWatson", {2, 4, 2}, durbinWatson,
                 [](auto& recipe) -> auto& { return recipe.checks.mostDurbinWatson; });
        addLimit(tr("Variance inflation (VIF), below"), "vifLimit", {1, 1000, 1},
                 tr("It is 1 for a predictor that repeats no other, and grows as they overlap."),
                 [](auto& recipe) -> auto& { return recipe.checks.vifLimit; });
        addLimit(tr("Box-Tidwell p-value, at least"), "significance", {0.001, 0.5, 3},
                 tr("A smaller p-value means that a number's effect bends, where the logistic "
                    "regression assumes a straight line."),
                 [](auto& recipe) -> auto& { return recipe.checks.significance; });

        auto* tab = new QWidget;
        auto* column = new QVBoxLayout(tab);
        column->setContentsMargins({});
        column->addWidget(m_chooser, 0, Qt::AlignLeft);
        column->addWidget(m_finding, 1);
        column->addWidget(limits);
        return tab;
    }

    QWidget* modelsTab() {
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(24);
        grid->setVerticalSpacing(6);
        grid->setColumnStretch(1, 1);
        for (const ModelKind& kind : modelKinds()) {
            const auto row = static_cast<int>(m_standings.size());
            m_standings.push_back(plainLabel({}, TextRole::Quiet));
            grid->addWidget(modelBox(workspace(), kind), row, 0);
            grid->addWidget(m_standings.back(), row, 1);
        }
        auto* card = new Card;
        card->body()->addWidget(plainLabel(tr(
            "A model whose assumptions are not all met can still predict well. The next step tests "
            "each one, and gives little weight to those that do badly.")));
        card->body()->addLayout(grid);
        auto* tab = new QWidget;
        auto* column = new QVBoxLayout(tab);
        column->setContentsMargins({});
        column->addWidget(card);
        column->addStretch();
        return tab;
    }

    [[nodiscard]] const std::vector<Finding>& findings() const { return study().checks().findings; }

    [[nodiscard]] bool outcomesOverlap() const {
        return study().checks().finding(Assumption::ExclusiveOutcomes).verdict == Verdict::Violated;
    }

    /// The findings, by their row, that have this verdict for any of the models.
    [[nodiscard]] std::vector<size_t> rowsWith(Verdict verdict,
                                               const std::vector<std::string>& models) const {
        return indicesWhere(findings().size(), [&](size_t row) {
            return std::ranges::any_of(models, [&](const std::string& model) {
                return findings()[row].verdictFor(modelKind(model)) == verdict;
            });
        });
    }

    void showResults() override {
        std::vector<std::string> models;
        for (size_t index = 0; index < modelKinds().size(); ++index) {
            const std::string& id = modelKinds()[index].id;
            m_standings[index]->setText(standingOf(id));
            if (recipe().pipeline.uses(id)) {
                models.push_back(id);
            }
        }
        showVerdict(models);
        showTable(models);
        m_notices->setMessages(study().checks().diagnostics->notices);
        m_chooser->clear();
        for (const Finding& finding : findings()) {
            m_chooser->addItem(symbolOf(toneOf(finding.verdict)), translated(finding.name));
        }
        std::vector<size_t> pressing = rowsWith(Verdict::Violated, models);
        std::ranges::copy(rowsWith(Verdict::ToConfirm, models), std::back_inserter(pressing));
        m_table->selectRow(m_selected.value_or(pressing.empty() ? 0 : pressing.front()));
    }

    [[nodiscard]] QString standingOf(const std::string& model) const {
        std::vector<Message> names;
        for (const size_t row : rowsWith(Verdict::Violated, {model})) {
            names.push_back(findings()[row].name);
        }
        return names.empty() ? tr("Nothing violated")
                             : tr("Violated: %1").arg(translated(Message::list(names, "; ")));
    }

    void showVerdict(const std::vector<std::string>& models) {
        const size_t violated = rowsWith(Verdict::Violated, models).size();
        if (models.empty()) {
            setVerdict(noModelMessage(), Tone::Problem);
        } else if (outcomesOverlap()) {
            setVerdict(translated(study().checks().finding(Assumption::ExclusiveOutcomes).summary),
                       Tone::Problem);
        } else if (violated > 0) {
            setVerdict(
                tr("Your data does not meet %1 of the %2 assumptions. That is common, and you can "
                   "go on: the next step tests each model, and gives a poor one little say.")
                    .arg(countText(violated), countText(findings().size())),
                Tone::Note);
        } else if (!rowsWith(Verdict::ToConfirm, models).empty()) {
            setVerdict(tr("Your data passes every check. Only you can confirm that its values were "
                          "recorded rightly."),
                       Tone::Good);
        } else {
            setVerdict(tr("Your data meets every assumption of your models."), Tone::Good);
        }
    }

    void showTable(const std::vector<std::string>& models) {
        std::vector<std::vector<Mark>> marks;
        for (const Finding& finding : findings()) {
            marks.push_back({{Tone::Plain, translated(finding.meaning)}});
            for (const std::string& model : models) {
                const Verdict verdict = finding.verdictFor(modelKind(model));
                marks.back().push_back(
                    {.tone = toneOf(verdict), .faint = verdict == Verdict::NotApplicable});
            }
        }
        m_table->setTable(study().checks().table(models));
        m_table->markCells([marks](size_t row, size_t column) { return marks[row][column]; });
    }

    void select(size_t row) {
        const Finding& finding = findings()[row];
        m_selected = row;
        m_selectedCard->setTitle(translated(finding.name));
        m_selectedSummary->setText(
            tr("What is assumed: %1\nWhat was found: %2")
                .arg(translated(finding.meaning), translated(finding.summary)));
        m_chooser->setCurrentIndex(static_cast<int>(row));
        m_finding->present(study(), finding);
    }

    QTabWidget* m_tabs = new QTabWidget;
    TableView* m_table =
        new TableView("assumptions", tr("Assumptions by model"), TableView::Size::Short);
    Card* m_selectedCard = new Card;
    QLabel* m_selectedSummary = plainLabel();
    NoticeList* m_notices = new NoticeList(0);
    QComboBox* m_chooser = new QComboBox;
    FindingView* m_finding;
    std::vector<QLabel*> m_standings; ///< One for each of `modelKinds()`.
    std::optional<size_t> m_selected;
};

} // namespace

Page* assumptionsPage(Workspace& workspace) {
    return new AssumptionsPage(workspace);
}

} // namespace shortlister
