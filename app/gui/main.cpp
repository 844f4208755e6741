#include "core/base/files.h"
#include "ui/shell/main_window.h"
#include "ui/viewport/viewport_panel.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QScreen>
#include <QTimer>

#include <iostream>

namespace luxbench {
namespace {

constexpr int exitRefused = 2;

int refuse(const QString& cause)
{
    std::cerr << "luxbench: " << cause.toStdString() << '\n';
    return exitRefused;
}

/// A screenshot or the help needs no screen, but Qt would abort for want of one.
bool preparePlatform(std::span<char*> arguments)
{
#ifdef Q_OS_LINUX
    const auto isUnset = [](const char* name) { return qEnvironmentVariableIsEmpty(name); };
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, isUnset)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return std::ranges::any_of(arguments, [](std::string_view word) {
            return word.starts_with("--screenshot") || word == "-platform" || word == "--help" ||
                   word == "-h" || word == "--version" || word == "-v";
        });
    }
#endif
    return !arguments.empty();
}

void declareOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        "What Unreal Engine will do with your lights and exposure, and what to type.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("SCENE", "A .luxbench or T3D file, or - for standard input", "[SCENE]");
    parser.addOptions({{"screenshot", "Save the window once its results are in, and exit", "FILE.png"},
                       {"engine", "The Unreal version: 4.27, or 5.0 to 5.8", "VERSION"},
                       {"extended-range", "The project's extended luminance range", "on|off"},
                       {"size", "The window's size", "WIDTHxHEIGHT"},
                       {"view", "The view to start in", "plan|front|side"},
                       {"tab", "The tab to start on", "falloff|exposure|convert|export|notes"}});
}

/// Returns what is wrong with the options, if anything.
QString applyProjectOptions(const QCommandLineParser& parser, Document& document)
{
    ProjectSettings project = document.scene().project;
    if (parser.isSet("engine")) {
        const Result<const EngineVersion*> engine = findEngine(parser.value("engine").toStdString());
        if (!engine) {
            return translated(engine.error().cause);
        }
        project.engine = *engine;
    }
    if (parser.isSet("extended-range")) {
        const QString range = parser.value("extended-range");
        if (range != "on" && range != "off") {
            return "--extended-range must be on or off";
        }
        project.hasExtendedRange = range == "on";
    }
    if (project != document.scene().project) {
        Scene scene = document.scene();
        scene.project = project;
        document.reset(std::move(scene));
    }
    return {};
}

QString applyWindowOptions(const QCommandLineParser& parser, MainWindow& window)
{
    if (parser.isSet("size")) {
        const QSize size(parser.value("size").section('x', 0, 0).toInt(),
                         parser.value("size").section('x', 1).toInt());
        if (size.isEmpty() || size.width() > 8192 || size.height() > 8192) {
            return "--size must be like 1366x768";
        }
        window.resize(size);
    } else if (!parser.isSet("screenshot")) {
        const QSize screen = window.screen()->availableSize();
        window.resize(window.size().expandedTo(screen * 0.85).boundedTo(screen - QSize(0, 30)));
    }
    if (parser.isSet("view")) {
        const qsizetype view = QStringList{"plan", "front", "side"}.indexOf(parser.value("view"));
        if (view < 0) {
            return "--view must be plan, front or side";
        }
        window.viewport().setViewKind(static_cast<ViewKind>(view));
    }
    return parser.isSet("tab") && !window.showTab(parser.value("tab"))
               ? "--tab must be falloff, exposure, convert, export or notes"
               : QString();
}

int saveScreenshot(MainWindow& window, const QString& path)
{
    // Several quiet rounds in a row, since a layout or a replot can still be queued after the last result.
    QEventLoop loop;
    for (int quietRounds = 0; quietRounds < 5; quietRounds = window.isSettled() ? quietRounds + 1 : 0) {
        QTimer::singleShot(30, &loop, &QEventLoop::quit);
        loop.exec();
    }
    QBuffer png;
    window.grab().save(&png, "PNG");
    const Result<void> written = writeFileAtomically(path.toStdString(), png.data().toStdString());
    return written ? 0 : refuse(translated(written.error().message()));
}

int run(const QCommandLineParser& parser)
{
    prepareApplication();
    MainWindow window;
    // Before the file, since they decide what a missing T3D line means; and after it, since they outrank it.
    QString problem = applyProjectOptions(parser, window.document()) + applyWindowOptions(parser, window);
    if (!problem.isEmpty() || parser.positionalArguments().size() > 1) {
        return refuse(problem.isEmpty() ? "give one scene at most" : problem);
    }
    if (!parser.positionalArguments().isEmpty()) {
        if (const Result<void> opened = window.files().open(parser.positionalArguments().front())) {
            applyProjectOptions(parser, window.document());
        } else if (parser.isSet("screenshot")) {
            return refuse(translated(opened.error().message()));
        }
    }
    window.show();
    return parser.isSet("screenshot") ? saveScreenshot(window, parser.value("screenshot"))
                                      : QApplication::exec();
}

} // namespace
} // namespace luxbench

int main(int argc, char** argv)
{
    if (!luxbench::preparePlatform({argv, static_cast<std::size_t>(argc)})) {
        return luxbench::refuse(
            "there is no display to open a window on; --screenshot and luxbench-cli work without one");
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Luxbench");
    QApplication::setApplicationVersion(LUXBENCH_VERSION);
    QCommandLineParser parser;
    luxbench::declareOptions(parser);
    if (!parser.parse(QApplication::arguments())) {
        return luxbench::refuse(parser.errorText());
    }
    parser.process(application); // Handles --help and --version.
    return luxbench::run(parser);
}
