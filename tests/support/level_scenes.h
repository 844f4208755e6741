#pragma once

#include "core/project/open_scene.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/labels.h"
#include "tests/support/support.h"

// Levels as the editor copies them, for tests of what is read and read again.

namespace luxbench::test {

inline std::string namedActor(const std::string& className, const std::string& name, const std::string& lines)
{
    const std::string component = className == "StaticMeshActor" ? "StaticMeshComponent0" : "LightComponent0";
    return "Begin Actor Class=/Script/Engine." + className + " Name=" + name + "_0\nBegin Object Name=\"" +
           component + "\"\n" + lines + "\nEnd Object\nRootComponent=\"" + component + "\"\nActorLabel=\"" +
           name + "\"\nEnd Actor\n";
}

/// 3 m up, with a radius that takes nothing measurable away.
inline std::string lampText(const std::string& name, int candelas, int x = 0)
{
    return namedActor(
        "PointLight", name,
        "IntensityUnits=Candelas\nAttenuationRadius=1000000\nIntensity=" + std::to_string(candelas) +
            "\nRelativeLocation=(X=" + std::to_string(x) + ",Y=0,Z=300)");
}

/// The engine's 1 m cube.
inline std::string cubeText(const std::string& name, int x, int z)
{
    return namedActor("StaticMeshActor", name,
                      "StaticMesh=StaticMesh'\"/Engine/BasicShapes/Cube.Cube\"'\nRelativeLocation=(X=" +
                          std::to_string(x) + ",Y=0,Z=" + std::to_string(z) + ")");
}

inline std::string levelText(const std::string& actors)
{
    return "Begin Map Name=/Game/Maps/Hall\nBegin Level\n" + actors + "End Level\nEnd Map\n";
}

inline Scene levelOf(const std::string& actors)
{
    return valueOf(openSceneBytes(levelText(actors), "Hall.t3d", {.usesBackdrop = true})).scene;
}

inline ActorId idOf(const Scene& scene, const std::string& label)
{
    return findLabelled(scene, label).at(0);
}

/// Lifts it, if it is an instance.
inline Actor& labelled(Scene& scene, const std::string& label)
{
    liftInstances(scene, {idOf(scene, label)});
    return *scene.find(idOf(scene, label));
}

} // namespace luxbench::test
