#pragma once

#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace luxbench::test {

/// tests/python/stand_in_editor.py, running on loopback.
class StandInEditor {
public:
    /// Lamp gives 100 cd at 2 m over the origin, and Sconce 40 cd. Chandelier is a Blueprint, whose
    /// construction script holds its Intensity at 1000 Unitless. Each is out of the others' reach.
    static QJsonObject hall()
    {
        return QJsonDocument::fromJson(
                   "{\"level\": \"/Game/Hall\", \"actors\": ["
                   "{\"class\": \"PointLight\", \"name\": \"PointLight_0\", \"label\": \"Lamp\", \"values\": {"
                   "\"intensity\": 100, \"intensity_units\": \"CANDELAS\", \"world_location\": {\"z\": 200}}},"
                   "{\"name\": \"BP_Lamp_0\", \"label\": \"Chandelier\","
                   "\"components\": {\"Bulb\": \"PointLightComponent\"},"
                   "\"set_by_construction_script\": {\"intensity\": 1000},"
                   "\"values\": {\"world_location\": {\"x\": 3000, \"z\": 300}}},"
                   "{\"class\": \"PointLight\", \"name\": \"PointLight_1\", \"label\": \"Sconce\", \"values\": {"
                   "\"intensity\": 40, \"intensity_units\": \"CANDELAS\", \"world_location\": {\"y\": 3000}}}]}")
            .object();
    }

    explicit StandInEditor(const QJsonObject& level = hall(), const char* engineName = "5")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("STAND_IN_ENGINE", engineName);
        process_.setProcessEnvironment(environment);
        process_.start("python3", {"-B", LUXBENCH_SOURCE_DIR "/tests/python/stand_in_editor.py"});
        group_ = ask(QJsonDocument(level).toJson(QJsonDocument::Compact)).toString();
    }
    ~StandInEditor() { kill(); }
    Q_DISABLE_COPY_MOVE(StandInEditor)

    /// A loopback address with its port.
    [[nodiscard]] const QString& group() const { return group_; }

    /// The value of a Python expression, with the names of level_setup.py and `editor`.
    QJsonValue ask(const QString& expression)
    {
        process_.write(expression.toUtf8() + '\n');
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead(-1)) {
                throw std::runtime_error("the stand-in ended: " +
                                         process_.readAllStandardError().toStdString());
            }
        }
        return QJsonDocument::fromJson('[' + process_.readLine() + ']').array().at(0);
    }
    /// Of the last component of the actor with this label. An enum is its name.
    QJsonValue value(const QString& label, const QString& name)
    {
        return ask(QString("edits_of(labelled('%1').values['%2'])").arg(label, name));
    }

    void kill()
    {
        process_.kill();
        process_.waitForFinished(-1);
    }

private:
    QProcess process_;
    QString group_;
};

} // namespace luxbench::test
