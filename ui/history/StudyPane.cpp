#include "ui/history/StudyPane.h"

#include "records/io/Files.h"
#include "records/io/Translation.h"
#include "records/store/Facts.h"
#include "records/store/Overview.h"
#include "ui/decision/ReadableList.h"
#include "ui/history/FollowUpView.h"
#include "ui/history/ResultDialog.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/TableView.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabWidget>

#include <algorithm>

namespace shortlister {
namespace {

constexpr int topicWidth = 190;

QString asText(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

ReadableList readableListOf(const StoredStudy& study) {
    const Table& predictions = study.facts.predictions;
    ListFacts facts{study.recipe.ranking.purpose, study.recipe.awards.overrides,
                    study.facts.nameColumns, numbersOf(predictions, "chance")};
    for (const Column& model : std::span(predictions.columns).subspan(2)) {
        facts.byModel.emplace_back(model.name, numbersOf(predictions, model.name));
    }
    return readableList(study.results.shortlist, facts);
}

QWidget* withFootnote(TableView* table, QLabel* footnote) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->addWidget(table, 1);
    column->addWidget(footnote);
    return both;
}

} // namespace

StudyPane::StudyPane(HistorySession& used, const std::function<void()>& leave)
    : HistoryPane(used), m_listing(new Task(this, Task::Visibility::Quiet)),
      m_following(new Task(this, Task::Visibility::Quiet)), m_tabs(new QTabWidget),
      m_shortlist(new TableView("storedShortlist", tr("Shortlist"))), m_applicant(plainLabel()),
      m_followUp(new FollowUpView), m_reasons(new TableView("storedReasons", tr("Reasons"))),
      m_fairness(new TableView("storedFairness", tr("Fairness"))),
      m_settings(new TableView("storedSettings", tr("Settings"))), m_record(new QScrollArea) {
    titleLine()->addWidget(acting(pushButton(tr("&Reopen in the wizard"), "reopen"), [this] {
        takeToWizardAfter([](const StoredStudy& study, Job&) { return reopened(study); });
    }));
    titleLine()->addWidget(
        acting(pushButton(tr("All &studies"), "allStudies", "back"), [this, leave] {
            task()->cancel();
            leave();
        }));
    for (const Task* quiet : {m_listing, m_following}) {
        connect(quiet, &Task::failed, task(), &Task::failed);
    }
    m_record->setWidgetResizable(true);
    m_record->setFrameShape(QFrame::NoFrame);
    m_tabs->setObjectName("storedTabs");
    m_applicant->setObjectName("storedApplicant");
    m_applicant->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_applicant->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_shortlist, &TableView::rowSelected, this, &StudyPane::showApplicant);
    m_tabs->addTab(withFootnote(m_shortlist, m_applicant), tr("Shortlist"));
    m_tabs->addTab(m_followUp, tr("Follow-up"));
    m_tabs->addTab(m_reasons, tr("Reasons"));
    m_tabs->addTab(m_fairness, tr("Fairness"));
    m_tabs->addTab(m_record, tr("Record and method"));
    QLabel* forAudits = plainLabel(tr("Every setting under its name in a recipe file, for an "
                                      "audit. Reopen the study to see them in the wizard's words."),
                                   TextRole::Quiet);
    m_tabs->addTab(withFootnote(m_settings, forAudits), tr("Settings"));
    body()->addWidget(m_tabs, 1);
    body()->addLayout(toolLine());
}

QLayout* StudyPane::toolLine() {
    auto* line = new QHBoxLayout;
    line->addWidget(exportButton());
    line->addWidget(acting(pushButton(tr("Ver&ify"), "verify", "good"), [this] { check(); }));
    line->addWidget(acting(pushButton(tr("&Late applicants…"), "late", "add"), [this] {
        askTable(tr("Choose the file of late applicants"),
                 std::bind_front(&StudyPane::scoreLateApplicants, this));
    }));
    line->addStretch();
    line->addWidget(acting(pushButton(tr("Add &outcomes…"), "addOutcomes", "open"), [this] {
        askTable(tr("Choose the file of outcomes"),
                 std::bind_front(&StudyPane::importOutcomes, this));
    }));
    line->addWidget(acting(primaryButton(tr("Start this &year's study"), "nextYear"),
                           [this] { startNextYear(); }));
    return line;
}

QPushButton* StudyPane::exportButton() {
    QPushButton* button = pushButton(tr("&Export"), "exportStored", "save");
    auto* menu = new QMenu(button);
    addChoice(menu, tr("The &shortlist…"), "exportStoredList", [this] {
        save(StoredFile::Shortlist, ".xlsx", tr("Excel workbook (*.xlsx);;CSV file (*.csv)"));
    });
    addChoice(
        menu, tr("The shortlist as &CSV with decimal commas…"), "exportStoredCommaList", [this] {
            save(StoredFile::Shortlist, ".csv", tr("CSV file (*.csv)"), CsvStyle::DecimalComma);
        });
    addChoice(menu, tr("The committee &pack…"), "exportStoredPack",
              [this] { save(StoredFile::Pack, ".pdf", tr("PDF (*.pdf)")); });
    addChoice(menu, tr("The &figures…"), "exportStoredSummary",
              [this] { save(StoredFile::Summary, ".json", tr("JSON (*.json)")); });
    addChoice(menu, tr("The &recipe…"), "exportStoredRecipe",
              [this] { save(StoredFile::Recipe, ".json", tr("Recipes (*.json)")); });
    button->setMenu(menu);
    return button;
}

void StudyPane::setStudy(StoredStudy study) {
    const bool another = !m_study || m_study->heading.number != study.heading.number;
    Task::dispose(std::exchange(m_study, std::make_shared<const StoredStudy>(std::move(study))));
    const Heading& heading = m_study->heading;
    const QString accepted =
        tr("Accepted by %1 on %2, and shown as it was then. For an appeal or a declined offer, "
           "reopen it and accept the result under another name.")
            .arg(asText(heading.acceptedBy),
                 asText(localTime(heading.acceptedAt, DateStyle::Locale)));
    setTitle(asText(heading.name));
    setVerdict({heading.erasedAt.empty() ? accepted
                                         : accepted + ' ' + tr("Someone has been erased since."),
                Tone::Plain});
    m_shortlist->setTable(Table());
    m_listing->start([stored = m_study](Job&) { return readableListOf(*stored); },
                     [this](ReadableList list) {
                         m_shortlist->setTable(std::move(list.table));
                         m_shortlist->setHeaderTips(list.headerTips);
                     });
    m_reasons->setTable(m_study->results.reasons);
    m_fairness->setTable(m_study->results.fairness);
    m_settings->setTable(m_study->results.settings);
    for (TableView* view : {m_reasons, m_fairness}) {
        m_tabs->setTabVisible(m_tabs->indexOf(view), view->table().rowCount() > 0);
    }
    m_applicant->setText(tr("Select an applicant to read why they stand where they do."));
    showRecord();
    if (another) {
        m_tabs->setCurrentIndex(0);
        m_followUp->setFollowUp({});
    }
    m_following->start([stored = m_study](Job&) { return followUp(*stored); },
                       [this](const FollowUp& result) { m_followUp->setFollowUp(result); });
}

void StudyPane::showApplicant(size_t row) {
    const Table& list = m_study->results.shortlist;
    QStringList parts{asText(idsOf(list)[row])};
    for (const char* header : {"decision", "decided_by", "reasons", "notes"}) {
        if (const Column* column = resultColumn(list, header);
            column != nullptr && !(*column)[row].empty()) {
            parts += asText((*column)[row]);
        }
    }
    m_applicant->setText(parts.join(" · "));
}

void StudyPane::showRecord() {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(pageMargin);
    grid->setColumnMinimumWidth(0, topicWidth);
    grid->setColumnStretch(1, 1);
    for (const Table& table :
         {written(recordTable(*m_study, DateStyle::Locale)), m_study->results.method}) {
        for (size_t row = 0; row < table.rowCount(); ++row) {
            const int line = grid->rowCount();
            const bool sameTopic = row > 0 && table.columns[0][row] == table.columns[0][row - 1];
            QLabel* account = plainLabel(asText(table.columns[1][row]));
            account->setTextInteractionFlags(Qt::TextSelectableByMouse);
            grid->addWidget(plainLabel(sameTopic ? QString() : asText(table.columns[0][row]),
                                       TextRole::Heading),
                            line, 0, Qt::AlignTop);
            grid->addWidget(account, line, 1);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    m_record->setWidget(sheet);
}

void StudyPane::save(StoredFile kind, const QString& extension, const QString& filter,
                     CsvStyle style) {
    const QString name =
        asText(m_study->heading.name).replace(QRegularExpression(R"([/\\:*?"<>|])"), "-");
    const QString path = askSavePath(this, tr("Export the stored study"), name + extension, filter);
    if (path.isEmpty()) {
        return;
    }
    task()->start(
        [history = session().history(), study = m_study, kind, style, path](Job& job) {
            requireWritable(path, {history.path()});
            // Read again, since another program may have erased someone in the meantime.
            exportStored(history.open(study->heading.name), kind, path, job, style);
            return history.logExport(study->heading, path);
        },
        [this, path](const std::optional<Message>& warning) {
            say({tr("Saved as %1.").arg(QDir::toNativeSeparators(path)), Tone::Good});
            alsoSay({translated(warning.value_or(Message())), Tone::Caution});
        });
}

void StudyPane::check() {
    task()->start(
        [history = session().history(), name = m_study->heading.name](Job& job) {
            const Verification result = verify(history, name, job, DateStyle::Locale);
            return std::pair(
                Notice{translated(result.verdict), result.passed() ? Tone::Good : Tone::Problem},
                written(result.differences));
        },
        [this](const std::pair<Notice, Table>& result) {
            say(result.first);
            if (result.second.rowCount() > 0) {
                ResultDialog dialog(this, tr("Computed again"), result.first);
                dialog.addTable(tr("Differences"), "differences", result.second);
                dialog.exec();
            }
        });
}

void StudyPane::askTable(const QString& title, const std::function<void(const TableReader&)>& use) {
    const QString path = askOpenPath(this, title, tableFilesFilter());
    if (path.isEmpty()) {
        return;
    }
    task()->start([path](Job& job) { return sheetNames(path, job); },
                  [=, this](const std::vector<std::string>& sheets) {
                      QStringList names;
                      std::ranges::transform(sheets, std::back_inserter(names), asText);
                      bool chosen = true;
                      const QString sheet = names.size() < 2
                                                ? QString()
                                                : QInputDialog::getItem(this, title, tr("Sheet"),
                                                                        names, 0, false, &chosen);
                      if (chosen) {
                          use([path, sheet](Job& job) {
                              return readTable(path, {.sheet = sheet.toStdString()}, job);
                          });
                      }
                  });
}

void StudyPane::importOutcomes(const TableReader& read) {
    task()->start(
        [history = session().history(), name = m_study->heading.name, read](Job& job) {
            job.begin(Message("ui", "Adding the outcomes"), 0);
            std::vector<Message> notices = addOutcomes(history, name, read(job), job);
            return std::pair(history.open(name), std::move(notices));
        },
        [this](std::pair<StoredStudy, std::vector<Message>> result) {
            setStudy(std::move(result.first));
            m_tabs->setCurrentWidget(m_followUp);
            alsoSay({translated(Message::list(result.second, " ")), Tone::Caution});
        });
}

void StudyPane::scoreLateApplicants(const TableReader& read) {
    task()->start(
        [history = session().history(), name = m_study->heading.name, read](Job& job) {
            LateScores scores = scoreLate(history.open(name), read(job), job);
            Table changes = written(std::exchange(scores.changes, {}));
            return std::pair(std::move(scores), std::move(changes));
        },
        [this](const std::pair<LateScores, Table>& result) {
            showLate(result.first, result.second);
        });
}

void StudyPane::showLate(const LateScores& scores, Table changes) {
    ResultDialog dialog(this, tr("Late applicants"), {translated(scores.verdict), Tone::Plain});
    if (scores.drift) {
        dialog.addNotice({translated(*scores.drift), Tone::Caution});
    }
    dialog.addNotice({tr("The accepted study is unchanged. To export or accept the new list, take "
                         "it to the wizard.")});
    dialog.addTable(tr("Changes"), "lateChanges", std::move(changes));
    dialog.addButton(pushButton(tr("Take it to the &wizard"), "lateToWizard"), [&] {
        if (takeToWizard(scores.study)) {
            dialog.accept();
        }
    });
    dialog.exec();
}

void StudyPane::startNextYear() {
    if (m_study->heading.outcomesKnown == 0 &&
        !confirm(this,
                 tr("No outcomes have been added to this study, so this year's will learn from the "
                    "same past students."),
                 tr("Start anyway"))) {
        return;
    }
    takeToWizardAfter(nextYearOf);
}

void StudyPane::takeToWizardAfter(const std::function<Study(const StoredStudy&, Job&)>& prepare) {
    task()->start([history = session().history(), name = m_study->heading.name,
                   prepare](Job& job) { return prepare(history.open(name), job); },
                  [this](const Study& study) { takeToWizard(study); });
}

bool StudyPane::takeToWizard(const Study& study) {
    if (!confirmLosingWork(this, session().workspace())) {
        return false;
    }
    SourceFiles files;
    for (const Table& table : study.inputs().past) {
        files.past.push_back({.table = table});
    }
    if (study.inputs().applicants) {
        files.applicants = {.table = study.inputs().applicants};
    }
    if (files.applicants) {
        session().workspace().reopen(std::move(files), study.recipe(),
                                     asText(m_study->heading.name));
    } else {
        session().workspace().start(std::move(files), study.recipe());
    }
    return true;
}

} // namespace shortlister
