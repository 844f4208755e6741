#include "ui/shell/readings_bar.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>

namespace luxbench {

ReadingsBar::ReadingsBar(Document& document)
    : DocumentPanel(document), readings_(makeLabel({}, Tone::Strong)), coverage_(makeLabel({}, Tone::Muted)),
      shadows_(
          makeSwitch(tr("Shadows"), tr("Lets rooms and shapes block the light."), &Transport::hasShadows)),
      bounce_(makeSwitch(
          tr("Bounce"),
          tr("Adds the light that rooms and shapes throw back. It is physical, and only approximates Lumen."),
          &Transport::hasBounce))
{
    readings_->setObjectName("readings");
    readings_->setToolTip(
        tr("Over the work plane, facing up. Uniformity is min over mean. Select nothing to edit the plane."));
    coverage_->setObjectName("coverage");
    coverage_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    coverage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({readings_, {coverage_, 1}, shadows_, bounce_}, 14, {8, 0, 8, 0}));
    followReadings();
}

QCheckBox* ReadingsBar::makeSwitch(const QString& name, const QString& help, bool Transport::* member)
{
    auto* box = new QCheckBox(name);
    box->setObjectName(name);
    box->setToolTip(plainToolTip(help));
    connect(box, &QCheckBox::clicked, this, [this, name, member](bool isOn) {
        document().edit(name, [member, isOn](Scene& scene) { scene.transport.*member = isOn; });
    });
    return box;
}

void ReadingsBar::refresh()
{
    const LuxStatistics& statistics = document().statistics();
    readings_->setText(tr("mean %1 lx     min %2     max %3     uniformity %4")
                           .arg(readable(statistics.mean.value()), readable(statistics.least.value()),
                                readable(statistics.most.value()),
                                QString::number(statistics.uniformity(), 'f', 2)));
    layout()->activate();
    const QString coverage = translated(document().coverage());
    coverage_->setText(coverage_->fontMetrics().elidedText(coverage, Qt::ElideMiddle, coverage_->width()));
    coverage_->setToolTip(plainToolTip(coverage));
    shadows_->setChecked(scene().transport.hasShadows);
    bounce_->setChecked(scene().transport.hasBounce);
}

} // namespace luxbench
