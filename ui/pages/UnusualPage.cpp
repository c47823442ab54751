#include "engine/base/Vectors.h"
#include "engine/data/SurveyResult.h"
#include "records/io/Translation.h"
#include "ui/Derivation.h"
#include "ui/Page.h"
#include "ui/data/DataDialogs.h"
#include "ui/widgets/Choices.h"
#include "ui/widgets/Help.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/TableView.h"

#include <QTabWidget>

#include <set>

namespace shortlister {
namespace {

/// Outliers or influential records: what sets one kind apart from the other.
struct UnusualKind {
    Assumption assumption;
    QString name; ///< Starts the names of its widgets.
    QString title;
    QString meaning;
    QString scoreName;
    Term scoreTerm;
    const std::vector<double>& (*scores)(const Diagnostics&);
    RecipeEntry handling;
    RecipeEntry limit;
    NumberRange limitRange;
};

class UnusualTab final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(UnusualTab)
public:
    UnusualTab(Workspace& workspace, Task* task, UnusualKind kind)
        : m_kind(std::move(kind)), m_table(new TableView(m_kind.name, m_kind.title)),
          m_listing(task, m_table) {
        auto* card = new Card;
        card->body()->addWidget(plainLabel(m_kind.meaning));
        card->body()->addWidget(m_models);
        auto* choices = new QHBoxLayout;
        choices->addWidget(radioChoice(workspace,
                                       {{tr("Keep them (recommended)"), m_kind.name + "Keep"},
                                        {tr("Leave them out of training"), m_kind.name + "Drop"}},
                                       m_kind.handling, Qt::Horizontal),
                           1);
        choices->addWidget(numberChoice(workspace, tr("%1 above").arg(m_kind.scoreName),
                                        m_kind.name + "Limit", m_kind.limitRange, m_kind.limit,
                                        helpButton(m_kind.scoreTerm)));
        card->body()->addLayout(choices);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(blockSpacing);
        column->addWidget(card);
        column->addWidget(m_none);
        column->addWidget(m_table, 1);
        column->addStretch();

        QPushButton* correct = pushButton(tr("Correct…"), m_kind.name + "Correct");
        m_table->addTool(correct);
        connect(correct, &QPushButton::clicked, this, [this, &workspace] {
            correctListed(workspace, m_table->selectedRow().value_or(0));
        });
        connect(m_table, &TableView::cellActivated, correct, &QPushButton::click);
    }

    [[nodiscard]] const UnusualKind& kind() const { return m_kind; }

    void forget() { m_listing.forget(); }

    void present(const Study& study) {
        const Finding& finding = study.checks().finding(m_kind.assumption);
        std::vector<Message> models;
        for (const ModelKind& model : modelKinds()) {
            if (study.recipe().pipeline.uses(model.id) &&
                contains(model.assumptions, m_kind.assumption)) {
                models.push_back(model.name);
            }
        }
        m_models->setText(models.empty()
                              ? tr("They bear on none of your models.")
                              : tr("They bear on: %1.").arg(translated(Message::list(models))));
        const bool none = finding.flaggedRows.empty();
        m_none->setNotice({none ? translated(finding.summary) : QString(),
                           finding.verdict == Verdict::Met ? Tone::Good : Tone::Note});
        m_table->setVisible(!none);
        m_listing.update(
            study, &finding,
            [kind = m_kind](const Study& checked, Job& /*job*/) { return listed(checked, kind); },
            [this](Table table) { m_table->setTable(std::move(table)); });
    }

private:
    void correctListed(Workspace& workspace, size_t listed) {
        const Study& study = workspace.study();
        const Finding& finding = study.checks().finding(m_kind.assumption);
        const size_t row = finding.flaggedRows[listed];
        const std::vector<std::string>& ids = study.survey().records.past.ids;
        const auto record = std::ranges::find(ids, study.data().past.ids[row]) - ids.begin();
        correctRecord(this, workspace, Side::Past, static_cast<size_t>(record),
                      finding.oddest[listed]);
    }

    /// The ID, the score, the oddest value, the row in the file and the outcome, and then the
    /// file's other columns.
    static Table listed(const Study& study, const UnusualKind& kind) {
        const StudyData& data = study.data();
        const Finding& finding = study.checks().finding(kind.assumption);
        const std::vector<size_t>& rows = finding.flaggedRows;
        Table table = data.past.table.withRows(rows);
        Cells ids;
        Cells scores;
        Cells fileRows;
        Cells oddValues;
        for (const size_t row : rows) {
            const std::string& name = finding.oddest[ids.size()];
            const Column* cells = table.find(name);
            oddValues.append(cells == nullptr ? name
                                              : name + ": " + std::string((*cells)[ids.size()]));
            ids.append(data.past.ids[row]);
            scores.appendNumber(kind.scores(*study.checks().diagnostics)[row], 2);
            fileRows.appendNumber(data.past.table.sourceRows[row]);
        }
        std::erase_if(table.columns,
                      [&](const Column& column) { return column.name == data.idColumn; });
        std::ranges::stable_partition(table.columns, [&](const Column& column) {
            return column.name == study.recipe().columns.outcome;
        });
        table.columns.insert(table.columns.begin(),
                             {Column(data.idColumn, std::move(ids)),
                              Column(kind.scoreName.toStdString(), std::move(scores)),
                              Column(tr("Oddest value").toStdString(), std::move(oddValues)),
                              Column(tr("Row in file").toStdString(), std::move(fileRows))});
        return table;
    }

    UnusualKind m_kind;
    QLabel* m_models = plainLabel({}, TextRole::Quiet);
    NoticeView* m_none = new NoticeView;
    TableView* m_table;
    Derivation m_listing;
};

class UnusualPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(UnusualPage)
public:
    explicit UnusualPage(Workspace& workspace)
        : Page(workspace, tr("Unusual records"), Stage::Checks) {
        setObjectName("unusualPage");
        m_tabs->setObjectName("unusualTabs");
        for (const UnusualKind& kind : {outliers(), influential()}) {
            m_kinds.push_back(new UnusualTab(workspace, newTask(), kind));
            m_tabs->addTab(m_kinds.back(), kind.title);
        }
        body()->addWidget(asResult(m_tabs));
    }

private:
    static UnusualKind outliers() {
        return {
            Assumption::NoOutliers,
            "outliers",
            tr("Outliers"),
            tr("An outlier is a past student who is unlike the others with the same outcome. Look "
               "for typing errors. A record that is rare but true is best kept."),
            tr("Outlier score"),
            Term::OutlierScore,
            [](const Diagnostics& found) -> auto& { return found.outlierScores; },
            [](auto& recipe) -> auto& { return recipe.pipeline.preparation.outliers; },
            [](auto& recipe) -> auto& { return recipe.pipeline.preparation.outlierLimit; },
            {1, 1000, 1}};
    }

    static UnusualKind influential() {
        return {Assumption::NoInfluentialRows,
                "influential",
                tr("Influential records"),
                tr("An influential record is one student who alone shifts what the logistic "
                   "regression learns. Look for typing errors."),
                tr("Cook's distance"),
                Term::CooksDistance,
                [](const Diagnostics& found) -> auto& { return found.regression.cooksDistances; },
                [](auto& recipe) -> auto& { return recipe.pipeline.preparation.influential; },
                [](auto& recipe) -> auto& { return recipe.pipeline.preparation.cooksLimit; },
                {0.01, 100, 2}};
    }

    void showChoices() override {
        if (!isReady()) {
            std::ranges::for_each(m_kinds, &UnusualTab::forget);
        }
    }

    void showResults() override {
        std::set<size_t> unusual;
        std::set<size_t> dropped;
        for (UnusualTab* tab : m_kinds) {
            const std::vector<size_t>& rows =
                study().checks().finding(tab->kind().assumption).flaggedRows;
            unusual.insert(rows.begin(), rows.end());
            if (tab->kind().handling.read(recipe()) == static_cast<double>(FlaggedRows::Drop)) {
                dropped.insert(rows.begin(), rows.end());
            }
            m_tabs->setTabText(m_tabs->indexOf(tab),
                               tr("%1 (%2)").arg(tab->kind().title, countText(rows.size())));
            tab->present(study());
        }
        const QString all = countText(study().data().past.ids.size());
        if (unusual.empty()) {
            setVerdict(tr("None of your %1 past students stood out as unusual.").arg(all),
                       Tone::Good);
        } else if (dropped.empty()) {
            setVerdict(tr("%1 of your %2 past students stood out. The models will still learn from "
                          "everyone.")
                           .arg(countText(unusual.size()), all),
                       Tone::Note);
        } else {
            setVerdict(tr("%1 of your %2 past students stood out. About %3 will be left out of "
                          "training, but the models are still tested on everyone.")
                           .arg(countText(unusual.size()), all, countText(dropped.size())),
                       Tone::Caution);
        }
    }

    QTabWidget* m_tabs = new QTabWidget;
    std::vector<UnusualTab*> m_kinds;
};

} // namespace

Page* unusualPage(Workspace& workspace) {
    return new UnusualPage(workspace);
}

} // namespace shortlister
