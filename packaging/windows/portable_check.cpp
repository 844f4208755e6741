// Known answers and file round trips for the layers that build with no Qt, so that wine can run them.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/engine/exposure.h"
#include "core/engine/falloff.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/scene_output.h"
#include "core/project/scene_file.h"
#include "core/scene/lighting.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <clocale>
#include <iostream>
#include <random>

namespace luxbench {
namespace {

namespace fs = std::filesystem;

template <class T>
T orThrow(Result<T> result)
{
    if (!result) {
        throw std::runtime_error(result.error().message().english());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

double meanOnCorridorFloor(const Scene& scene)
{
    double sum = 0.0;
    for (const Actor& actor : scene.actors) {
        const std::optional<Emitter> emitter = emitterOf(actor, scene.project, nullptr);
        for (int x = 10; emitter && x < 2000; x += 20) {
            for (int y = -110; y < 120; y += 20) {
                sum += illuminance(*emitter, Vec3(x, y, 0.0), Vec3::UnitZ()).value();
            }
        }
    }
    return sum / 1200.0;
}

class Check {
public:
    Check(std::string data, std::string scratch) : data_(std::move(data)), scratch_(std::move(scratch)) {}

    void referenceVectors();
    void scenes();
    void roundTrips();
    void safeSaving();
    [[nodiscard]] int count() const { return count_; }

private:
    void require(std::string_view what, bool holds);
    void requireClose(std::string_view what, double actual, double expected, double tolerance = 1e-6);
    [[nodiscard]] Scene sample(const std::string& name) const
    {
        return orThrow(loadScene(data_ + "/" + name, {})).scene;
    }

    std::string data_;
    std::string scratch_;
    int count_ = 0;
};

void Check::require(std::string_view what, bool holds)
{
    if (!holds) {
        throw std::runtime_error(std::string(what));
    }
    ++count_;
}

void Check::requireClose(std::string_view what, double actual, double expected, double tolerance)
{
    require(fmt::format("{}: got {}, expected {}", what, actual, expected),
            std::abs(actual - expected) <= tolerance * std::abs(expected) + 1e-12);
}

void Check::referenceVectors()
{
    const auto vectors = nlohmann::json::parse(orThrow(readFile(data_ + "/engine_vectors.json")));
    for (const auto& row : vectors.at("window")) {
        requireClose("window", radiusWindow(Centimetres(row.at("d_over_R")), Centimetres(1.0)).value(),
                     row.at("w"));
    }
    for (const auto& row : vectors.at("kelvin")) {
        requireClose("kelvin", temperatureColour(Kelvin(row.at("T")), newestEngine())[0],
                     row.at("clamped").at(0));
    }
    for (const auto& row : vectors.at("film_grey")) {
        requireClose("film curve", filmResponse({}, row.at("x")), row.at("y"));
    }
    for (const auto& row : vectors.at("transmittance")) {
        requireClose("atmosphere", transmittance({}, Degrees(row.at("elevation")))[1], row.at("ue5").at(1));
    }
    for (const auto& row : vectors.at("camera_ev100")) {
        requireClose("EV100", ev100FromCamera({row.at("fstop"), row.at("shutter"), row.at("iso")}).value(),
                     row.at("ev100"));
    }
}

void Check::scenes()
{
    requireClose("the corridor's mean", meanOnCorridorFloor(sample("corridor.t3d")), 102.86, 1e-4);
    const Scene volumes = sample("four-volumes.t3d");
    for (const auto& [x, whitePoint] :
         {std::pair(0.0, 2048.0), {1500.0, 362.04}, {2000.0, 64.0}, {5000.0, 960.0}}) {
        const ExposureSettings settings = exposureAt(volumes, {x, 0.0, 150.0}).settings;
        requireClose("the white point", whitePointRange(settings, volumes.project).most.value(), whitePoint,
                     1e-4);
    }
}

void Check::roundTrips()
{
    Scene corridor = sample("corridor.t3d");
    corridor.actors.front().label = "Größe 照明";
    for (const std::string extension : {".luxbench", ".t3d", ".csv", ".gltf", ".glb"}) {
        const std::string path = fmt::format("{}/Flur é 廊下{}", scratch_, extension);
        orThrow(saveOutput(corridor, path));
        const Scene back = orThrow(loadScene(path, {})).scene;
        requireClose("the lux from " + extension, meanOnCorridorFloor(back), 102.86, 1e-4);
        require("the label from " + extension, back.actors.front().label == corridor.actors.front().label);
    }
    for (const std::string name : {"format-1.luxbench", "format-2.luxbench"}) {
        orThrow(saveOutput(sample(name), scratch_ + "/again.luxbench"));
        require(name + " saves and opens whole",
                orThrow(loadScene(scratch_ + "/again.luxbench", {})).scene == sample(name));
    }
    std::string utf16 = "\xFF\xFE";
    for (const char letter : replaced(orThrow(readFile(data_ + "/corridor.t3d")), "\n", "\r\n")) {
        utf16 += {letter, '\0'};
    }
    orThrow(writeFileAtomically(scratch_ + "/wide.T3D", utf16));
    require("UTF-16 with CRLF",
            orThrow(loadScene(scratch_ + "/wide.T3D", {})).scene == sample("corridor.t3d"));
}

void Check::safeSaving()
{
    const std::string path = scratch_ + "/kept.txt";
    orThrow(writeFileAtomically(path, "first"));
    orThrow(writeFileAtomically(path, "second\n"));
    fs::permissions(toPath(path), fs::perms::owner_read);
    const bool isRefused = !writeFileAtomically(path, "third");
    fs::permissions(toPath(path), fs::perms::owner_all);
    require("a file is replaced, unless it is read-only", isRefused && orThrow(readFile(path)) == "second\n");
}

} // namespace
} // namespace luxbench

int main(int argc, char** argv)
{
    try {
        if (argc != 2) {
            throw std::runtime_error("give the folder tests/data");
        }
        // Numbers must not depend on it. Where it is missing, the locale stays as it is.
        std::ignore = std::setlocale(LC_NUMERIC, "German_Germany");
        const std::string scratch = fmt::format("portable-check-{:08x}", std::random_device()());
        std::filesystem::create_directory(scratch);
        luxbench::Check check(argv[1], scratch);
        check.referenceVectors();
        check.scenes();
        check.roundTrips();
        check.safeSaving();
        std::filesystem::remove_all(scratch);
        std::cout << check.count() << " checks passed\n";
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "FAILED: " << error.what() << '\n';
        return 1;
    }
}
