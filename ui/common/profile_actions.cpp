#include "ui/common/profile_actions.h"

#include "core/advice/placing/lamps.h"
#include "core/advice/real_world/profile_advice.h"
#include "core/base/grouped_notes.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/scene/edits/edits.h"
#include "ui/common/text_encoding.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace luxbench {
namespace {

class ProfileActions {
    Q_DECLARE_TR_FUNCTIONS(ProfileActions)
};

ActorId addLightFor(Scene& scene, const std::string& label)
{
    const ActorId id = placeActor(scene, ActorKind::PointLight, defaultLampLocation(scene));
    scene.find(id)->label = label;
    return id;
}

} // namespace

bool isProfileFile(const QString& path)
{
    return isLuminairePath(path.toStdString());
}

void putProfileOn(Document& document, const ActorIds& actors, const QString& path)
{
    finishTyping();
    const Result<LuminaireFile> file = loadLuminaireIn(path.toStdString(), chosenEncoding());
    if (!file) {
        document.notify({ProfileActions::tr("Could not read the profile. The scene is unchanged."),
                         {translated(file.error().message())},
                         true});
        return;
    }
    QStringList troubles;
    for (const ImportTrouble& trouble : file->troubles) {
        troubles << translated(trouble.sentence);
    }
    putProfileOn(document, actors, Shared(file->profile), troubles);
}

void putProfileOn(Document& document, const ActorIds& actors, Shared<LightProfile> profile,
                  const QStringList& troubles)
{
    ActorIds lights = actors;
    std::erase_if(lights, [&document](ActorId id) {
        const Actor* actor = document.scene().find(id);
        return actor == nullptr || !actor->isLocalLight();
    });
    const bool addsLight = lights.empty();

    GroupedNotes changes;
    std::vector<std::string> labels;
    document.edit(ProfileActions::tr("Load profile"), [&](Scene& scene, ActorIds& selection) {
        selection = addsLight ? ActorIds{addLightFor(scene, profile->name)} : lights;
        for (const ActorId id : selection) {
            Actor& actor = *scene.find(id);
            labels.push_back(actor.label);
            for (const Message& change : putProfile(actor, profile)) {
                changes.add(actor.label, change);
            }
        }
    });
    const QStringList details = translated(changes.sentences()) + troubles;
    document.requestTab("profile");
    document.notify({(addsLight ? ProfileActions::tr("Added the point light %2, with the profile %1.")
                                : ProfileActions::tr("Put the profile %1 on %2."))
                         .arg(toQString(profile->name), translated(shortList(labels))),
                     details});
}

} // namespace luxbench
