#pragma once

#include "core/advice/real_world/profile_advice.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "ui/document/document_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/property_row.h"

namespace luxbench {

class PolarDiagram;

/// The selected light's luminaire: its diagram and figures, how the light differs from it, and what Unreal
/// makes of its file.
class ProfilePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProfilePanel(Document& document);

protected:
    void refresh() override;

private:
    /// The first selected light that has a profile, or null.
    [[nodiscard]] const Actor* subject() const;
    [[nodiscard]] QString invitation() const;
    QWidget* makeRow(const Property& property);
    void showFile(const Shared<LightProfile>& profile);
    void showAdvice(const Actor& actor);

    void chooseAndLoad();
    void chooseAndSave();
    void remove();
    void apply(ProfileAdvice::Topic topic);

    Shared<LightProfile> shown_;
    LuminaireFile file_;
    QString folder_;
    PolarDiagram* diagram_;
    QLabel* name_;
    QLabel* figures_;
    QLabel* format_;
    QPushButton* save_;
    QPushButton* remove_;
    std::vector<PropertyRowWidget*> rows_;
    QLabel* state_;
    std::array<Suggestion*, 3> advice_; ///< By topic.
    QLabel* troubles_;
    QLabel* notes_;
    QWidget* findings_ = nullptr;
};

} // namespace luxbench
