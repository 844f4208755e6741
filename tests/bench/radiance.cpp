#include "tests/bench/radiance.h"

#include "core/base/text.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace luxbench::bench {

std::optional<double> runProgram(std::vector<std::string> command, const std::string& input,
                                 const std::string& output)
{
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
        dup2(open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
    int status = 1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        return std::nullopt;
    }
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

namespace {

void writeSensors(const std::string& path, const Grid& grid)
{
    std::ofstream file(path, std::ios::binary);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            Eigen::Matrix<double, 6, 1> sensor;
            sensor << (grid.pointAt(column, row) + 0.01 * grid.normal) / centimetresPerMetre, grid.normal;
            file.write(reinterpret_cast<const char*>(sensor.data()), sizeof sensor);
        }
    }
}

} // namespace

std::optional<TimedMap> solveWithRadiance(const std::string& radPath, const Grid& grid,
                                          const std::string& flags)
{
    std::string folder = std::filesystem::temp_directory_path() / "luxbench-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        return std::nullopt;
    }
    const std::string octree = folder + "/scene.oct";
    const std::string sensors = folder + "/sensors";
    const std::string readings = folder + "/readings";
    writeSensors(sensors, grid);
    const std::string line = "rtrace -h -I -fdd -dt 0 -dc 1 -dj 0 -ds 0 -dr 0 -dp 0 -av 0 0 0 " + flags;
    std::vector<std::string> rtrace;
    for (const std::string_view word : words(line)) {
        rtrace.emplace_back(word);
    }
    rtrace.push_back(octree);
    const std::optional<double> seconds = runProgram({"oconv", radPath}, sensors, octree)
                                              ? runProgram(rtrace, sensors, readings)
                                              : std::nullopt;

    LuxMap map{grid, {}};
    std::ifstream file(readings, std::ios::binary);
    // The scenes are white, and their lamps are given in cd/m², so any one primary is the lux.
    for (Vec3 rgb; file.read(reinterpret_cast<char*>(rgb.data()), sizeof rgb);) {
        map.lux.push_back(rgb.x());
    }
    std::filesystem::remove_all(folder);
    return seconds && map.lux.size() == grid.cellCount() ? std::optional(TimedMap{map, *seconds})
                                                         : std::nullopt;
}

} // namespace luxbench::bench
