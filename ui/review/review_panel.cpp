#include "ui/review/review_panel.h"

#include "core/project/project_review.h"
#include "core/review/waiver.h"
#include "ui/common/text_encoding.h"
#include "ui/review/finding_view.h"
#include "ui/review/report_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QProgressBar>

namespace luxbench {

ReviewPanel::ReviewPanel(Document& document)
    : DocumentPanel(document), scope_(new Segments({tr("This level"), tr("Whole project")})),
      tally_(makeLabel({}, Tone::Strong)), progress_(new QProgressBar),
      report_(makeButton(tr("Report…"),
                         tr("Saves the findings, lux plan, exposure stack and lights as HTML or PDF."))),
      notSeen_(makeButton(tr("Not seen"), tr("Lists what Luxbench could not read, and so did not check."))),
      skipsStarterContent_(new QCheckBox(tr("Skip Starter Content"))), list_(new FindingList),
      finding_(new FindingView(document)), projectWaivers_(document, *this)
{
    scope_->setToolTip(
        plainToolTip(tr("The whole project is reviewed as it is on disk. Click again to read it afresh.")));
    tally_->setObjectName("tally");
    tally_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setTextVisible(false);
    progress_->setFixedSize(70, 8);
    progress_->hide();
    report_->setEnabled(false);
    skipsStarterContent_->setObjectName("Skip Starter Content");
    skipsStarterContent_->hide();
    notSeen_->hide();
    QWidget* findings = boxed(column({row({scope_, {tally_, 1}, progress_}, 8),
                                      {list_, 1},
                                      row({report_, notSeen_, skipsStarterContent_, Stretch()}, 8)},
                                     5));
    for (QWidget* half : {findings, static_cast<QWidget*>(finding_)}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setLayout(row({{findings, 1}, {finding_, 1}}, 14, panelMargins));

    connect(scope_, &Segments::chosen, this, &ReviewPanel::startAfresh);
    connect(&document, &Document::sourceChanged, this, [this] {
        scope_->setCurrent(0);
        startAfresh();
    });
    connect(skipsStarterContent_, &QCheckBox::clicked, this, &ReviewPanel::startAfresh);
    connect(notSeen_, &QPushButton::clicked, this, [this] { finding_->showSentence(gaps_.join("\n\n")); });
    connect(list_, &FindingList::chosen, this, &ReviewPanel::selectCurrent);
    connect(finding_, &FindingView::waived, this, &ReviewPanel::waive);
    connect(finding_, &FindingView::unwaived, this, &ReviewPanel::unwaive);
    connect(report_, &QPushButton::clicked, this, &ReviewPanel::chooseReportFile);
    job_.showWhenSlow(tr("Reviewing"), [this] {
        showReviews({});
        tally_->setText(tr("Not reviewed"));
        finding_->showSentence(tr("The review was stopped."));
    });
    reportJob_.showWhenSlow(tr("Writing the report"), [] {});
}

bool ReviewPanel::isWholeProject() const
{
    return scope_->current() == 1;
}

void ReviewPanel::startAfresh()
{
    job_.cancel();
    requested_.reset();
    showReviews({});
    if (isVisible()) {
        refresh();
    }
}

void ReviewPanel::refresh()
{
    scope_->setVisible(!document().source().unrealProject.empty());
    const bool isFirst = !requested_;
    if (isFirst) {
        projectWaivers_.reload();
    }
    if (std::exchange(requested_, document().stored()) == document().stored()) {
        return;
    }
    if (!isWholeProject()) {
        reviewLevel();
    } else if (isFirst) {
        reviewProject();
    }
}

void ReviewPanel::reviewLevel()
{
    job_.start([this, scene = requested_, source = document().source()](const std::stop_token& stop,
                                                                        const Job::Post& post) {
        if (std::optional<LevelReview> review = reviewOf(scene, stop)) {
            review->name = source.title.toStdString();
            review->level = source.level;
            auto reviews = std::make_shared<std::vector<LevelReview>>();
            reviews->push_back(std::move(*review));
            post([this, reviews] { showReviews(reviews); });
        }
    });
}

void ReviewPanel::reviewProject()
{
    std::vector<std::string> excluded = projectWaivers_.excluded();
    if (skipsStarterContent_->isChecked()) {
        excluded.emplace_back(starterContentPattern);
    }
    job_.start([this, excluded, path = document().source().unrealProject,
                request = OpenRequest{.assumed = scene().project, .encoding = chosenEncoding()}](
                   const std::stop_token& stop, const Job::Post& post) {
        const auto progressed = [this, &post](std::size_t done, std::size_t total, const std::string& level) {
            post([this, done, total, level] {
                progress_->setRange(0, static_cast<int>(total));
                progress_->setValue(static_cast<int>(done));
                progress_->show();
                tally_->setText(tr("Level %1 of %2").arg(done + 1).arg(total));
                finding_->showSentence(tr("Reading %1…").arg(toQString(level)));
            });
        };
        if (Result<std::vector<LevelReview>> all = reviewUnrealProject(
                path, request, {.onProgress = progressed, .stop = stop, .excluded = excluded})) {
            post([this, reviews = std::make_shared<std::vector<LevelReview>>(std::move(*all))] {
                showReviews(reviews);
            });
        } else {
            post([this, why = all.error().message()] {
                tally_->setText(tr("Not reviewed"));
                finding_->showSentence(translated(why));
            });
        }
    });
}

void ReviewPanel::showReviews(Reviews reviews)
{
    reviews_ = std::move(reviews);
    const std::span<const LevelReview> levels =
        reviews_ ? std::span(*reviews_) : std::span<const LevelReview>();
    const Collation collation = collate(levels, projectWaivers_.all());
    std::vector<ListedGroup> listed;
    listed.reserve(collation.groups.size());
    for (const CollatedGroup& own : collation.groups) {
        listed.push_back({own.group(), own.parts.front().review->level, translated(own.sentence()),
                          static_cast<int>(own.parts.size())});
    }
    gaps_.clear();
    for (const CollatedGap& gap : collation.notSeen) {
        gaps_ << translated(gap.sentence());
    }
    notSeen_->setText(tr("Not seen (%1)").arg(gaps_.size()));
    notSeen_->setHidden(gaps_.isEmpty());
    skipsStarterContent_->setVisible(isWholeProject() &&
                                     (skipsStarterContent_->isChecked() || hasStarterContent(levels)));
    std::ranges::stable_sort(listed, std::greater(), [](const ListedGroup& own) {
        return std::pair(!own.group.waivedBecause, own.group.severity);
    });
    list_->showGroups(std::move(listed), isWholeProject());
    // A project's list has a column more, and no fix to preview beside it.
    qobject_cast<QBoxLayout*>(layout())->setStretch(0, isWholeProject() ? 2 : 1);
    tally_->setText(reviews_ ? translated(collation.tally.sentence()) : tr("Reviewing…"));
    progress_->hide();
    report_->setEnabled(reviews_ != nullptr);
    showCurrent();
}

void ReviewPanel::showCurrent()
{
    if (const std::optional<ListedGroup> current = list_->current()) {
        finding_->showFinding(*current, isWholeProject()
                                            ? nullptr
                                            : std::shared_ptr<const LevelReview>(reviews_, reviews_->data()));
    } else {
        finding_->showSentence(reviews_ ? tr("Nothing in the exposure or the lights looks wrong.")
                                        : QString());
    }
}

void ReviewPanel::selectCurrent()
{
    showCurrent();
    const std::optional<ListedGroup> current = list_->current();
    if (!current || current->level != document().source().level) {
        return;
    }
    ActorIds ids = actorsOf(current->group.findings);
    std::erase_if(ids, [this](ActorId id) { return scene().find(id) == nullptr; });
    if (!ids.empty()) {
        document().select(std::move(ids));
    }
}

void ReviewPanel::waive(const QString& reason)
{
    const std::optional<ListedGroup> current = list_->current();
    if (!current) {
        return;
    }
    const Findings& findings = current->group.findings;
    const Waiver waiver{std::string(current->group.code),
                        findings.size() == 1 ? findings.front().subject : "", reason.toStdString(),
                        current->levelCount > 1 || (findings.front().actors.empty() &&
                                                    findings.front().subject == projectSubject)
                            ? ""
                            : current->level};
    if (isWholeProject()) {
        projectWaivers_.change(
            [&waiver](std::vector<Waiver>& waivers) { return addWaiver(waivers, waiver); });
        showReviews(reviews_);
    } else {
        // It cannot fail: the code is a rule's, and the button needs a reason.
        document().edit(tr("Waive"),
                        [&waiver](Scene& scene) { std::ignore = addWaiver(scene.waivers, waiver); });
    }
}

void ReviewPanel::unwaive()
{
    const std::optional<ListedGroup> current = list_->current();
    if (!current) {
        return;
    }
    const auto applies = [&current](const Waiver& waiver) {
        return std::ranges::any_of(current->group.findings, [&](const Finding& finding) {
            return waives(waiver, current->group.code, finding, current->level);
        });
    };
    if (std::ranges::any_of(projectWaivers_.all(), applies)) {
        projectWaivers_.change([&applies](std::vector<Waiver>& waivers) {
            std::erase_if(waivers, applies);
            return Result<void>();
        });
        showReviews(reviews_);
    }
    if (!isWholeProject()) {
        document().edit(tr("Remove waiver"),
                        [&applies](Scene& scene) { std::erase_if(scene.waivers, applies); });
    }
}

void ReviewPanel::chooseReportFile()
{
    const SceneSource& source = document().source();
    const QString title =
        isWholeProject() ? QFileInfo(toQString(source.unrealProject)).fileName() : source.title;
    QFileDialog dialog(this, tr("Save the report"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("Web page (*.html)"), tr("PDF (*.pdf)")});
    dialog.setDefaultSuffix("html");
    dialog.selectFile(tr("%1 review").arg(QFileInfo(title).completeBaseName()));
    connect(&dialog, &QFileDialog::filterSelected, this, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.contains("*.pdf") ? "pdf" : "html");
    });
    if (dialog.exec() != QDialog::Accepted || !reviews_) {
        return;
    }
    reportJob_.start([this, path = dialog.selectedFiles().front(), title, reviews = reviews_,
                      waivers = projectWaivers_.all()](const std::stop_token& stop, const Job::Post& post) {
        post([this, path, saved = saveReport(path, title, *reviews, waivers, stop)] {
            document().notify(
                saved ? Notice{tr("Saved the report as %1.").arg(path), {}}
                      : Notice{tr("The report was not saved."), {translated(saved.error().message())}, true});
        });
    });
}

} // namespace luxbench
