#include "Look.h"

#include "Window.h"
#include "records/Language.h"
#include "records/io/Files.h"
#include "support/Example.h"
#include "support/Paths.h"
#include "ui/data/VariableList.h"
#include "ui/widgets/TableView.h"

#include <QButtonGroup>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>

namespace shortlister {
namespace {

constexpr std::array pageNames{"files",       "variables",  "gaps",     "unusual",
                               "assumptions", "validation", "shortlist"};

/// A window that goes from screen to screen, notes their faults and saves their screenshots.
class Tour : public Window {
public:
    explicit Tour(QString folder) : m_folder(std::move(folder)) { look(*this, "empty"); }

    [[nodiscard]] QString faults() const { return m_faults.join('\n'); }

    void visitSteps() {
        for (size_t step = 0; step < pageNames.size(); ++step) {
            goTo(static_cast<int>(step) + 1);
            explore(*this, pageNames[step]);
        }
    }

    void visitDataDialogs(const std::string& number, const std::string& category) {
        goTo(1);
        visitDialog("matchColumns");
        goTo(2);
        for (const std::string& column : {category, number}) {
            find<VariableList>("variables")->setCurrentName(column);
            look(*this, "variables " + QString::fromStdString(column));
            visitDialog("columnSettings", column == number ? "number" : "category");
        }
        visitDialog("derive");
        visitDialog("showNotes");
        visitDialog("editRecords", {}, [this] {
            find<QTabWidget>("recordTabs")->setCurrentIndex(1);
            visitDialog("addRecordPast");
        });
    }

    void visitLab() {
        goTo(6);
        click("openLab");
        QWidget* lab = find("labWindow");
        for (const QAbstractButton* tab : lab->findChild<QButtonGroup*>()->buttons()) {
            click(tab->objectName());
            if (tab->objectName() == "labHoldoutButton") {
                type("labRuns", "3");
            }
            if (find("labRun")->isVisible()) {
                click("labRun");
            }
            explore(*lab, tab->objectName().chopped(6));
        }
        click("closeLab");
    }

    void visitDecision() {
        goTo(7);
        explore(*this, "decided");
        find<TableView>("shortlist")->selectRow(1);
        explore(*find("side"), "person");
        visitDialog("override");
        visitDialog("startOver");
        visitDialog("logAction");
        visitDialog("aboutAction");
    }

    /// `outcomes` is a file of what became of the applicants.
    void visitHistory(const QString& outcomes) {
        click("history");
        look(*this, "history-empty");
        click("step7");
        for (const char* name : {"First", "Second"}) {
            visitDialog("accept", name, [=, this] {
                if (find("protect")->isVisible()) {
                    click("protect");
                }
                type("studyName", name);
            });
        }
        click("history");
        explore(*this, "history");
        for (const char* button : {"changePassphrase", "retention", "deleteStudy"}) {
            visitDialog(button);
        }
        visitResult("compare", [this] { click("confirm"); });
        visitResult("findPerson", [this] {
            type("personId", QString::fromStdString(workspace().study().data().applicants->ids[0]));
        });
        click("openStudy");
        explore(*this, "stored");
        answerFileDialog(outcomes);
        click("addOutcomes");
        look(*this, "follow-up");
    }

private:
    template <typename Widget>
    static QList<Widget*> shownIn(const QWidget& within) {
        QList<Widget*> shown = within.findChildren<Widget*>();
        shown.removeIf([&](const Widget* widget) {
            return !widget->isVisible() || widget->window() != within.window();
        });
        return shown;
    }

    void look(QWidget& window, const QString& name) {
        settle();
        for (int depth = 0; depth < 10; ++depth) { // Each round lays out one more level of widgets.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        screenshot(window, m_folder + name);
        for (const QString& fault : faultsOf(window)) {
            m_faults += name + ": " + fault;
        }
    }

    /// Looks, and again with all that is folded away opened and scrolled to.
    void unfold(QWidget& within, const QString& name) {
        look(*within.window(), name);
        QList<QToolButton*> folds = shownIn<QToolButton>(within);
        folds.removeIf([](const QToolButton* fold) { return !fold->isCheckable(); });
        std::ranges::for_each(folds, &QToolButton::toggle);
        settle();
        bool changed = !folds.isEmpty();
        for (const QScrollArea* area : shownIn<QScrollArea>(within)) {
            changed = changed || area->verticalScrollBar()->maximum() > 0;
            area->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        }
        if (changed) {
            look(*within.window(), name + "-more");
        }
        std::ranges::for_each(folds, &QToolButton::toggle);
        for (QScrollArea* area : shownIn<QScrollArea>(within)) {
            area->verticalScrollBar()->setValue(0);
        }
    }

    /// The same for each tab of the outermost tab widget.
    void explore(QWidget& within, const QString& name) {
        settle();
        unfold(within, name);
        QTabWidget* tabs = shownIn<QTabWidget>(within).value(0);
        const int first = tabs == nullptr ? 0 : tabs->currentIndex();
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
            if (tab != first && tabs->isTabVisible(tab)) {
                tabs->setCurrentIndex(tab);
                unfold(within, name + '-' + QString::number(tab + 1));
                tabs->setCurrentIndex(first);
            }
        }
    }

    /// Without `finish`, or if that leaves it open, the dialog is dismissed.
    void visitDialog(const QString& button, const QString& variant = {},
                     const std::function<void()>& finish = {}) {
        answerDialog([=, this](QWidget& dialog) {
            const QPointer<QWidget> open(&dialog);
            explore(dialog, "dialog-" + button + variant);
            if (finish) {
                finish();
            }
            if (open) {
                open->close();
            }
        });
        click(button);
    }

    /// For a dialog that, once `ask` has filled it in, gives way to one with the result.
    void visitResult(const QString& button, const std::function<void()>& ask) {
        visitDialog(button, {}, [=, this] {
            ask();
            answerDialog([=, this](QWidget& dialog) {
                explore(dialog, "result-" + button);
                dialog.close();
            });
        });
    }

    QString m_folder;
    QStringList m_faults;
};

/// Choices of every kind that a committee can make, on a column of numbers and one of categories.
void addCommitteeChoices(Recipe& recipe, const std::string& number, double least,
                         const Quota& quota, const std::string& id) {
    recipe.awards.rules = {{number, Condition::AtLeast, least}};
    recipe.awards.quotas = {quota};
    recipe.awards.overrides = {{id, true, "The dean", "Interviewed very well"}};
    recipe.ranking.criteria = {{std::string(chanceCriterion)}, {number}};
}

} // namespace

/// Also makes the screenshots: see docs/screenshots.sh.
class LookTest : public QObject {
    Q_OBJECT

    QLocale m_usual;
    std::optional<QTemporaryDir> m_folder;

    static void addLooks(const std::vector<std::pair<const char*, Shade>>& looks) {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("dark");
        for (const auto& [language, shade] : looks) {
            const bool dark = shade == Shade::Dark;
            QTest::addRow("%s-%s", language, dark ? "dark" : "light") << language << dark;
        }
    }

    /// Gives the folder for the screenshots.
    static QString useLook(const QString& study) {
        QFETCH(const QString, language);
        QFETCH(const bool, dark);
        useLanguage(language);
        QLocale::setDefault(QLocale(language));
        applyTheme(dark ? Shade::Dark : Shade::Light);
        return study + '/' + QTest::currentDataTag() + '/';
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        QSettings().setValue("history", m_folder->filePath("history.sqlite"));
    }

    void cleanup() {
        QSettings().remove("history");
        applyTheme(Shade::Light);
        useLanguage("en");
        QLocale::setDefault(m_usual);
    }

    void theExampleFitsAndIsNamed() {
        Tour tour({});
        tour.loadExample();
        tour.visitSteps();
        QCOMPARE(tour.faults(), "");
        tour.click("darkAction");
        QVERIFY(tour.grab().toImage().pixelColor(20, 500).lightness() < 60);
    }

    void aSmallWindowNeverScrollsSideways_data() {
        addLooks({{"af", Shade::Dark}, {"id", Shade::Light}});
    }

    /// The room on a screen of 1920×1080 at 200%.
    void aSmallWindowNeverScrollsSideways() {
        Tour tour(useLook("small"));
        tour.resize(960, 500);
        tour.loadExample();
        tour.visitSteps();
        QCOMPARE(tour.size(), QSize(960, 500));
        QCOMPARE(tour.faults().split('\n').filter("sideways").join('\n'), "");
    }

    void allModelsFitTheAssumptions() {
        Tour tour("all-models/");
        tour.loadExample();
        tour.workspace().edit([](Recipe& recipe) {
            for (const ModelKind& kind : modelKinds()) {
                recipe.pipeline.setUsed(kind.id, true);
            }
        });
        tour.visitSteps();
        QCOMPARE(tour.faults(), "");
    }

    void everyScreenFits_data() {
        addLooks({{"en", Shade::Light},
                  {"en", Shade::Dark},
                  {"af", Shade::Light},
                  {"af", Shade::Dark},
                  {"id", Shade::Light},
                  {"id", Shade::Dark}});
    }

    void everyScreenFits() {
        Tour tour(useLook("example"));
        tour.loadExample();
        tour.visitSteps();
        tour.visitDataDialogs("Grade 12 average", "Study field");
        tour.workspace().edit([](Recipe& recipe) {
            recipe.pipeline = {.models = {"logistic", "bayes"}, .validation = {.folds = 3}};
            addCommitteeChoices(recipe, "Grade 12 average", 55,
                                {"Gender", "Female", Bound::AtLeast, 35}, "A0007");
        });
        tour.visitLab();
        tour.visitDecision();
        std::string outcomes = "Student number,Outcome\n";
        for (int number = 100; number < 200; ++number) {
            outcomes += "A0" + std::to_string(number) +
                        (number % 3 == 0 ? ",Left for academic reasons\n" : ",Graduated\n");
        }
        writeFile(m_folder->filePath("outcomes.csv"), outcomes);
        tour.visitHistory(m_folder->filePath("outcomes.csv"));
        QVERIFY2(tour.faults().isEmpty(), qPrintable(tour.faults()));
    }

    void aRealAwardFits_data() { addLooks({{"en", Shade::Light}, {"en", Shade::Dark}}); }

    void aRealAwardFits() {
        SKIP_WITHOUT_SHARED();
        const QString cohort = sharedPath("cohorts/portalegre-admission") + '/';
        Tour tour(useLook("award"));
        tour.load(
            cohort + "past.csv", cohort + "new.csv",
            {.columns = {.outcome = "Status", .success = {"Graduate"}, .failure = {"Dropout"}},
             .awards = {.places = 120}});
        tour.visitSteps();
        tour.workspace().edit([](Recipe& recipe) {
            recipe.pipeline = {.models = {"logistic", "bayes"}, .validation = {.folds = 3}};
        });
        tour.visitLab();
        QVERIFY2(tour.faults().isEmpty(), qPrintable(tour.faults()));
    }

    void aRealScreeningFits_data() {
        addLooks({{"en", Shade::Light}, {"af", Shade::Dark}, {"id", Shade::Light}});
    }

    void aRealScreeningFits() {
        SKIP_WITHOUT_SHARED();
        const QString cohort = sharedPath("cohorts/portalegre-semester1") + '/';
        Tour tour(useLook("screening"));
        tour.load(
            cohort + "past.csv", cohort + "new.csv",
            {.columns = {.outcome = "Status", .success = {"Graduate"}, .failure = {"Dropout"}},
             .ranking = {.purpose = Purpose::AtRisk},
             .awards = {.places = 100}});
        tour.visitSteps();
        tour.visitDataDialogs("Admission grade", "Course");
        tour.workspace().edit([](Recipe& recipe) {
            addCommitteeChoices(recipe, "Admission grade", 100,
                                {"Gender", "female", Bound::AtLeast, 50}, "P00003");
        });
        tour.visitDecision();
        tour.visitHistory(cohort + "outcomes.csv");
        QVERIFY2(tour.faults().isEmpty(), qPrintable(tour.faults()));
    }
};

SHORTLISTER_TEST(LookTest)

} // namespace shortlister

#include "LookTest.moc"
