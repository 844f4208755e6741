#include "tests/support/support.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench::test {

std::string dataPath(const std::string& name)
{
    return LUXBENCH_SOURCE_DIR "/tests/data/" + name;
}

std::string sharedPath(const std::string& name)
{
    return LUXBENCH_SHARED_DIR "/" + name;
}

const EngineVersion& engine(std::string_view name)
{
    return *valueOf(findEngine(name));
}

ProjectSettings projectIn(std::string_view engineName)
{
    return {.engine = &engine(engineName)};
}

Scene sceneAt(const std::string& path, const ProjectSettings& project)
{
    return valueOf(loadScene(path, project)).scene;
}

SceneFile sceneOf(const std::string& text, const ProjectSettings& project)
{
    return valueOf(readScene(text, "text", project));
}

QString joined(const Messages& messages)
{
    QStringList lines;
    for (const Message& message : messages) {
        lines << QString::fromStdString(message.english());
    }
    return lines.join('\n');
}

std::string actorText(const std::string& className, const std::string& componentLines,
                      const std::string& actorLines)
{
    const char* component = className == "SkyLight"            ? "SkyLightComponent0"
                            : className == "SkyAtmosphere"     ? "SkyAtmosphereComponent"
                            : className == "PostProcessVolume" ? "BrushComponent0"
                                                               : "LightComponent0";
    return fmt::format(
        "Begin Actor Class=/Script/Engine.{0} Name={0}_1\nBegin Object Name=\"{1}\"\n{2}\nEnd Object\n{3}\nEnd Actor\n",
        className, component, componentLines, actorLines);
}

double maxKeepingNan(double a, double b)
{
    return std::isnan(a) || a > b ? a : b;
}

bool isNear(double actual, double expected, double tolerance)
{
    return std::isfinite(expected) && std::abs(actual - expected) <= tolerance * std::abs(expected) + 1e-12;
}

QByteArray describeMismatch(double actual, double expected)
{
    return QByteArray::fromStdString(fmt::format("got {}, expected {}", actual, expected));
}

} // namespace luxbench::test
