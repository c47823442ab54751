#include "ui/lab/ReportView.h"

#include "records/io/LabTables.h"
#include "records/io/Translation.h"
#include "ui/lab/LabGlossary.h"
#include "ui/widgets/Help.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/TableRows.h"

#include <QBoxLayout>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace shortlister {
namespace {

/// A row's last cell of this many letters may not fit, and is spelled out under the table.
constexpr qsizetype longCell = 70;
constexpr qsizetype longestDetail = 700;
constexpr qsizetype mostNotes = 4;

Chart chartOf(const LabPlot& plot) {
    const bool bars = !plot.categories.empty();
    Chart chart{.kind = bars ? Chart::Kind::Bars : Chart::Kind::Lines,
                .title = translated(plot.title),
                .x = {translated(plot.xTitle)},
                .y = {translated(plot.yTitle)}};
    if (plot.shares) {
        chart.y = {chart.y.title, true, 0.0, 1.0};
    }
    std::ranges::transform(plot.categories, std::back_inserter(chart.categories), translated);
    for (const LabPlot::Series& source : plot.series) {
        Chart::Series series{.name = translated(source.name), .reference = source.reference};
        if (bars) {
            std::ranges::transform(source.points, std::back_inserter(series.values), &Point::y);
        } else {
            series.points = source.points;
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}

} // namespace

ShownReport::ShownReport(const LabReport& report)
    : verdict(translated(report.verdict)), alarming(report.alarming), tables(writtenTables(report)),
      findings(findingsTable(report)), setUps(report.setUps), best(report.best) {
    for (const LabTable& table : report.tables) {
        onScreen.push_back(shownTable(table.content));
        std::ranges::transform(table.content.headers, std::back_inserter(meanings.emplace_back()),
                               meaningOfHeader);
    }
    std::ranges::transform(report.plots, std::back_inserter(charts), chartOf);
    std::ranges::transform(report.notes, std::back_inserter(notes), translated);
}

ReportView::ReportView(const QString& name)
    : m_row(new QHBoxLayout), m_tabs(new QTabWidget), m_chart(new ChartView(name + "Chart")),
      m_detail(plainLabel()), m_notes(plainLabel({}, TextRole::Quiet)) {
    setObjectName(name);
    m_tabs->setObjectName(name + "Tabs");
    m_tabs->setTabBarAutoHide(true);
    m_detail->setObjectName(name + "Detail");
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_row->setSpacing(blockSpacing);
    m_row->addWidget(m_tabs);
    m_row->addWidget(m_chart);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_row, 1);
    column->addWidget(m_detail);
    column->addWidget(m_notes);
    addTable();
    connect(firstTable(), &TableView::rowSelected, this, &ReportView::showRow);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ReportView::showDetail);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ReportView::showTerms);
}

ReportView::~ReportView() {
    m_tabs->disconnect(this); // It announces a new current tab as each table is deleted.
}

void ReportView::addTable() {
    const QString number = QString::number(m_tables.size() + 1);
    m_tables.push_back(new TableView(objectName() + "Table" + number, tr("Table %1").arg(number)));
    m_tabs->addTab(m_tables.back(), {});
}

void ReportView::setReport(ShownReport report) {
    m_report = std::move(report);
    while (m_tables.size() < m_report.tables.size()) {
        addTable();
    }
    for (; m_tables.size() > std::max<size_t>(m_report.tables.size(), 1); m_tables.pop_back()) {
        delete m_tables.back();
    }
    for (size_t i = 0; i < m_report.tables.size(); ++i) {
        m_tables[i]->setTable(m_report.onScreen[i]);
        m_tables[i]->setHeaderTips(m_report.meanings[i]);
        m_tabs->setTabText(m_tabs->indexOf(m_tables[i]),
                           QString::fromStdString(m_report.tables[i].source));
    }
    if (m_report.best) {
        firstTable()->markRows([best = *m_report.best](size_t row) {
            return row == best ? Mark{Tone::Note, tr("The best of several figures is partly luck, "
                                                     "so expect a little less.")}
                               : Mark();
        });
    }
    showDetail();
    showTerms();
    const bool wide = firstTable()->table().columns.size() > 2;
    m_row->setStretch(0, wide ? 3 : 2);
    m_row->setStretch(1, 2);
    QStringList notes = m_report.notes.mid(0, mostNotes);
    if (m_report.notes.size() > mostNotes) {
        notes << tr("Point here for all %1 notes.").arg(m_report.notes.size());
    }
    m_notes->setText(notes.join(' '));
    m_notes->setToolTip(m_report.notes.size() > mostNotes ? plainToolTip(m_report.notes.join('\n'))
                                                          : QString());
    m_chart->setVisible(!m_report.charts.empty());
    if (m_report.charts.size() > 1) {
        firstTable()->selectRow(0);
    } else if (!m_report.charts.empty()) {
        m_chart->setChart(m_report.charts.front());
    }
}

size_t ReportView::currentTable() const {
    const auto found = std::ranges::find(m_tables, m_tabs->currentWidget());
    return found == m_tables.end() ? 0 : static_cast<size_t>(found - m_tables.begin());
}

void ReportView::showRow(size_t row) {
    if (m_report.charts.size() > 1) {
        m_chart->setChart(m_report.charts[row]);
    }
    showDetail();
}

void ReportView::showTerms() {
    delete std::exchange(m_terms, nullptr);
    const size_t table = currentTable();
    if (table >= m_report.tables.size() || m_tabs->currentWidget() != m_tables[table]) {
        return;
    }
    std::vector<std::pair<QString, QString>> terms;
    size_t column = 0;
    for (const QString& meaning : std::as_const(m_report.meanings[table])) {
        const std::string& header = m_report.onScreen[table].columns[column++].name;
        if (!meaning.isEmpty()) {
            terms.emplace_back(QString::fromStdString(header), meaning);
        }
    }
    if (!terms.empty()) {
        m_terms = glossaryLine(terms);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_terms);
    }
}

void ReportView::showDetail() {
    const Table& table = firstTable()->table();
    const std::optional<size_t> row = firstTable()->selectedRow();
    const QString last =
        table.rowCount() > 0 ? QString::fromUtf8(table.columns.back()[row.value_or(0)]) : QString();
    m_detail->setVisible(m_tabs->currentWidget() == firstTable() && last.size() >= longCell);
    if (!row) {
        m_detail->setText(tr("Select a row to read all of it."));
    } else {
        m_detail->setText(last.size() > longestDetail ? last.left(longestDetail).append(u'…')
                                                      : last);
    }
}

} // namespace shortlister
