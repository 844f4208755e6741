<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to copy.</source>
        <translation>Es gibt nichts zu kopieren.</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>%1 for Unreal %2. %3</source>
        <translation>%1 für Unreal %2. %3</translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n Licht</numerusform>
            <numerusform>%n Lichter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n Volume</numerusform>
            <numerusform>%n Volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n atmosphere(s)</source>
        <translation>
            <numerusform>%n Atmosphäre</numerusform>
            <numerusform>%n Atmosphären</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation>
            <numerusform>%n Kamera</numerusform>
            <numerusform>%n Kameras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n Körper</numerusform>
            <numerusform>%n Körper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n Raum</numerusform>
            <numerusform>%n Räume</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meter(s)</source>
        <translation>
            <numerusform>%n Sensor</numerusform>
            <numerusform>%n Sensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. The scene is unchanged.</source>
        <translation>Nichts eingefügt. Die Szene ist unverändert.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Added %2 from its %1 category, over the middle of the work plane.</source>
        <translation>%2 aus der Kategorie %1 über der Mitte der Nutzebene hinzugefügt.</translation>
    </message>
    <message>
        <source>Pasted the %1 category onto %2.</source>
        <translation>Kategorie %1 auf %2 eingefügt.</translation>
    </message>
    <message>
        <source>To send it back, choose File &gt; Export with a preview, and the format Details category.</source>
        <translation>Zum Zurücksenden wählen Sie Datei &gt; Mit Vorschau exportieren und das Format Details-Kategorie.</translation>
    </message>
</context>
<context>
    <name>EditorLink</name>
    <message>
        <source>This is an example. To work on your level, press Pull first.</source>
        <translation>Dies ist ein Beispiel. Um an Ihrem Level zu arbeiten, drücken Sie zuerst Holen.</translation>
    </message>
    <message>
        <source>The editor has another level open: %1.</source>
        <translation>Im Editor ist ein anderes Level geöffnet: %1.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Corridor</source>
        <translation>Korridor</translation>
    </message>
    <message>
        <source>Three-point portrait</source>
        <translation>Dreipunkt-Porträt</translation>
    </message>
    <message>
        <source>Daylit room</source>
        <translation>Raum mit Tageslicht</translation>
    </message>
    <message>
        <source>Stealth street</source>
        <translation>Stealth-Straße</translation>
    </message>
    <message>
        <source>Exposure faults</source>
        <translation>Belichtungsfehler</translation>
    </message>
    <message>
        <source>Hotel room</source>
        <translation>Hotelzimmer</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>Nichts geschrieben: %1 existiert. Wählen Sie zum Ersetzen den vollständigen Namen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>Speichern fehlgeschlagen. Eine ältere Datei bleibt unberührt.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>Handle</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Move the opening</source>
        <translation>Öffnung verschieben</translation>
    </message>
    <message>
        <source>Move the corner</source>
        <translation>Ecke verschieben</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>From the next start</source>
        <translation>Ab dem nächsten Start</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LevelSession</name>
    <message>
        <source>set here</source>
        <translation>hier gesetzt</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Changes to send</source>
        <translation>Zu sendende Änderungen</translation>
    </message>
    <message>
        <source>Before you send</source>
        <translation>Vor dem Senden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Send these</source>
        <translation>Diese senden</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Leave the editor&apos;s values</source>
        <translation>Werte des Editors lassen</translation>
    </message>
    <message>
        <source>Overwrite with mine</source>
        <translation>Mit meinen überschreiben</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>Werte des Editors übernehmen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Check against my editor</source>
        <translation>Mit meinem Editor prüfen</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>Diese Werte wurden hier und im Editor geändert. Vorher ist Ihr Wert, Nachher der des Editors.</translation>
    </message>
</context>
<context>
    <name>LuxView</name>
    <message>
        <source>work plane</source>
        <translation>Nutzebene</translation>
    </message>
</context>
<context>
    <name>ProfileActions</name>
    <message>
        <source>Could not read the profile. The scene is unchanged.</source>
        <translation>Das Profil konnte nicht gelesen werden. Die Szene ist unverändert.</translation>
    </message>
    <message>
        <source>Load profile</source>
        <translation>Profil laden</translation>
    </message>
    <message>
        <source>Added the point light %2, with the profile %1.</source>
        <translation>Punktlicht %2 mit dem Profil %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Put the profile %1 on %2.</source>
        <translation>Profil %1 auf %2 gelegt.</translation>
    </message>
</context>
<context>
    <name>PropertyEditor</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Mehrere</translation>
    </message>
</context>
<context>
    <name>TextEncoding</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thai</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>Text&amp;kodierung</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>der UTF-16-Text ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million lines</source>
        <translation>die Grenze von %1 Millionen Zeilen ist überschritten</translation>
    </message>
    <message>
        <source>this is binary data, not text</source>
        <translation>dies sind Binärdaten, kein Text</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>die Größe überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot open it: %1</source>
        <translation>Öffnen nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot write it: it is not an ordinary file</source>
        <translation>Schreiben nicht möglich: keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>cannot write it: it is read-only</source>
        <translation>Schreiben nicht möglich: die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot write it: its folder is read-only</source>
        <translation>Schreiben nicht möglich: der Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3: write one of those</source>
        <translation>„%1“ kann %2 oder %3 bedeuten: Schreiben Sie eines von beiden</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This field cannot take &quot;%1&quot;</source>
        <translation>„%1“ ist in diesem Feld nicht zulässig</translation>
    </message>
    <message>
        <source>Only Manual uses the camera</source>
        <translation>Nur Manual nutzt die Kamera</translation>
    </message>
    <message>
        <source>Manual ignores it</source>
        <translation>Manual ignoriert dies</translation>
    </message>
    <message>
        <source>Only Histogram uses it</source>
        <translation>Nur Histogram nutzt dies</translation>
    </message>
    <message>
        <source>The physical camera is off</source>
        <translation>Die physikalische Kamera ist aus</translation>
    </message>
    <message>
        <source>Extended range is off</source>
        <translation>Der erweiterte Bereich ist aus</translation>
    </message>
    <message>
        <source>only a local light with inverse-square falloff has a unit</source>
        <translation>nur ein lokales Licht mit quadratischem Lichtabfall hat eine Einheit</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht</translation>
    </message>
    <message>
        <source>a light in Nits needs a source with a size</source>
        <translation>ein Licht in Nits braucht eine Quelle mit Ausdehnung</translation>
    </message>
    <message>
        <source>the number would be too large for the engine</source>
        <translation>die Zahl wäre für die Engine zu groß</translation>
    </message>
    <message>
        <source>no EV is as dark as 0 cd</source>
        <translation>kein EV ist so dunkel wie 0 cd</translation>
    </message>
    <message>
        <source>its brightness is in an IES asset</source>
        <translation>die Helligkeit steht in einem IES-Asset</translation>
    </message>
    <message>
        <source>everything, from 5.0 and 5.2, which agree</source>
        <translation>alles, aus 5.0 und 5.2, die übereinstimmen</translation>
    </message>
    <message>
        <source>the EV unit and its rect fault, the cone cap and Kelvin below 1900</source>
        <translation>die Einheit EV und ihr Rect-Fehler, die Kegelgrenze und Kelvin unter 1900</translation>
    </message>
    <message>
        <source>rect lights in EV, the cone cap and Kelvin below 1900</source>
        <translation>Rect-Lichter in EV, die Kegelgrenze und Kelvin unter 1900</translation>
    </message>
    <message>
        <source>rect lights in EV and Kelvin below 1900</source>
        <translation>Rect-Lichter in EV und Kelvin unter 1900</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known engine version: choose from %2 to %3</source>
        <translation>„%1“ ist keine bekannte Engine-Version: Wählen Sie eine von %2 bis %3</translation>
    </message>
    <message>
        <source>A component has no brush: attach it to a box component to bound it.</source>
        <translation>Eine Komponente hat keinen Brush: Hängen Sie sie zum Begrenzen an eine Box-Komponente.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>die Grenze von %1 Zeilen ist überschritten</translation>
    </message>
    <message>
        <source>a quotation mark opens here and never closes</source>
        <translation>ein Anführungszeichen wird hier geöffnet und nie geschlossen</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>die Grenze von %1 Zellen ist überschritten</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; mean the same</source>
        <translation>die Spalten „%1“ und „%2“ bedeuten dasselbe</translation>
    </message>
    <message>
        <source>Columns that were not read: %1.</source>
        <translation>Nicht gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>the row has more cells than the header; a cell with the separator in it needs quotes</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile; eine Zelle, die das Trennzeichen enthält, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>Lines that are not lights were passed over: %1.</source>
        <translation>Zeilen, die keine Lichter sind, wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The table has no lights.</source>
        <translation>Die Tabelle enthält keine Lichter.</translation>
    </message>
    <message>
        <source>a fixture table needs a header with an Intensity column and others, such as Label, Type, X, Y, Z and Units</source>
        <translation>eine Leuchtenliste braucht eine Kopfzeile mit der Spalte Intensity und weiteren wie Label, Type, X, Y, Z und Units</translation>
    </message>
    <message>
        <source>it cannot be given in &quot;%1&quot;</source>
        <translation>eine Angabe in „%1“ ist nicht möglich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #FFD2A0</source>
        <translation>„%1“ ist keine Farbe wie #FFD2A0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its choices</source>
        <translation>„%1“ steht nicht zur Auswahl</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>der Wert darf nicht negativ sein</translation>
    </message>
    <message>
        <source>the row has no intensity</source>
        <translation>die Zeile hat keine Intensität</translation>
    </message>
    <message>
        <source>a sun is in lux and a sky light has no unit, so &quot;%1&quot; does not fit</source>
        <translation>eine Sonne wird in Lux angegeben und ein Himmelslicht hat keine Einheit, daher passt „%1“ nicht</translation>
    </message>
    <message>
        <source>No unit is given, so the project&apos;s is assumed: %1.</source>
        <translation>Keine Einheit angegeben, daher gilt die des Projekts: %1.</translation>
    </message>
    <message>
        <source>the unit must be unitless, cd, lm, ev or nits, not &quot;%1&quot;</source>
        <translation>die Einheit muss unitless, cd, lm, ev oder nits sein, nicht „%1“</translation>
    </message>
    <message>
        <source>an intensity may be negative only in EV</source>
        <translation>eine Intensität darf nur in EV negativ sein</translation>
    </message>
    <message>
        <source>X, Y or Z is not given, and is taken as 0.</source>
        <translation>X, Y oder Z fehlt und wird als 0 angenommen.</translation>
    </message>
    <message>
        <source>Left out: a fixture table holds only lights.</source>
        <translation>Ausgelassen: Eine Leuchtenliste enthält nur Lichter.</translation>
    </message>
    <message>
        <source>Its profile&apos;s table is left out. Only a project file keeps that.</source>
        <translation>Die Tabelle des Profils wird ausgelassen. Nur eine Projektdatei speichert sie.</translation>
    </message>
    <message>
        <source>A category has no label or position, so the actor stands at the origin.</source>
        <translation>Eine Kategorie hat weder Namen noch Position, daher steht der Actor im Ursprung.</translation>
    </message>
    <message>
        <source>this category copy is not valid JSON; it may be cut off</source>
        <translation>diese Kategoriekopie ist kein gültiges JSON; sie ist eventuell abgeschnitten</translation>
    </message>
    <message>
        <source>this category copy has a number that is too large</source>
        <translation>diese Kategoriekopie enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>entry %1 of &quot;Tagged&quot; is not a name and a value, both in quotes</source>
        <translation>Eintrag %1 von „Tagged“ besteht nicht aus Name und Wert, beide in Anführungszeichen</translation>
    </message>
    <message>
        <source>The editor&apos;s Transform is relative to what this is attached to, and Luxbench&apos;s is in the world.</source>
        <translation>Transform gilt im Editor relativ zum übergeordneten Objekt, in Luxbench in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>this is not a category copy</source>
        <translation>dies ist keine Kategoriekopie</translation>
    </message>
    <message>
        <source>this category holds nothing that bears on light or exposure</source>
        <translation>diese Kategorie enthält nichts, was Licht oder Belichtung betrifft</translation>
    </message>
    <message>
        <source>a Transform does not say what it belongs to: in the window, select that actor and paste it</source>
        <translation>ein Transform gibt nicht an, wozu es gehört: Wählen Sie den Actor im Fenster aus und fügen Sie es dann ein</translation>
    </message>
    <message>
        <source>The editor takes back only a category with all of its own keys. Right-click the category&apos;s heading there, choose Copy, and paste it here first.</source>
        <translation>Der Editor nimmt eine Kategorie nur mit all ihren Schlüsseln zurück. Klicken Sie dort mit rechts auf ihre Überschrift, wählen Sie Copy und fügen Sie sie zuerst hier ein.</translation>
    </message>
    <message>
        <source>A category belongs to one actor, and %1 have one: select one of them.</source>
        <translation>Eine Kategorie gehört zu einem Actor, und %1 haben eine: Wählen Sie einen davon aus.</translation>
    </message>
    <message>
        <source>The category has no Intensity Units: set them in the editor before you paste.</source>
        <translation>Die Kategorie enthält keine Intensity Units: Stellen Sie sie vor dem Einfügen im Editor ein.</translation>
    </message>
    <message>
        <source>A pasted value counts only once its override box is ticked: check the boxes.</source>
        <translation>Ein eingefügter Wert gilt erst, wenn sein Override-Häkchen gesetzt ist: Prüfen Sie die Häkchen.</translation>
    </message>
    <message>
        <source>The copy does not say which override boxes are ticked. Values that are not at their default were taken as ticked (inferred).</source>
        <translation>Die Kopie gibt nicht an, welche Override-Häkchen gesetzt sind. Bei Werten, die vom Standard abweichen, gelten sie als gesetzt (abgeleitet).</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of bufferViews[%1]</source>
        <translation>ein Accessor reicht über das Ende von bufferViews[%1] hinaus</translation>
    </message>
    <message>
        <source>bufferViews[%1] holds a number that is not finite</source>
        <translation>bufferViews[%1] enthält eine nicht endliche Zahl</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches past the end of its buffer</source>
        <translation>bufferViews[%1] reicht über das Ende seines Puffers hinaus</translation>
    </message>
    <message>
        <source>%1 is not a component type</source>
        <translation>%1 ist kein Komponententyp</translation>
    </message>
    <message>
        <source>a sparse accessor changes an element that it does not have</source>
        <translation>ein Sparse-Accessor ändert ein Element, das er nicht hat</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type or count</source>
        <translation>bei accessors[%1] ist Typ oder Anzahl falsch</translation>
    </message>
    <message>
        <source>the GLB file is damaged or cut off</source>
        <translation>die GLB-Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and this is version %1</source>
        <translation>nur glTF 2 ist lesbar, dies ist aber Version %1</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and asset.version does not say 2.0</source>
        <translation>nur glTF 2 ist lesbar, und asset.version lautet nicht 2.0</translation>
    </message>
    <message>
        <source>its JSON is damaged or cut off</source>
        <translation>das JSON ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>a buffer should have %1 bytes, but has %2</source>
        <translation>ein Puffer sollte %1 Bytes haben, hat aber %2</translation>
    </message>
    <message>
        <source>its buffers are too large</source>
        <translation>die Puffer sind zu groß</translation>
    </message>
    <message>
        <source>a light&apos;s %1 is not a number</source>
        <translation>%1 eines Lichts ist keine Zahl</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>kein gültiges glTF: %1</translation>
    </message>
    <message>
        <source>it refers to %1[%2], which is not there</source>
        <translation>ein Verweis zeigt auf %1[%2], das nicht existiert</translation>
    </message>
    <message>
        <source>its transform has too few or too many numbers, or absurd ones</source>
        <translation>die Transformation hat zu wenige, zu viele oder unsinnige Zahlen</translation>
    </message>
    <message>
        <source>its lists of instances differ in length, or are too long</source>
        <translation>die Instanzlisten sind ungleich lang oder zu lang</translation>
    </message>
    <message>
        <source>a light&apos;s type must be point, spot or directional</source>
        <translation>der Typ eines Lichts muss point, spot oder directional sein</translation>
    </message>
    <message>
        <source>its light&apos;s intensity, range or colour is out of range</source>
        <translation>Intensität, Reichweite oder Farbe des Lichts liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>its camera&apos;s yfov or aspectRatio is out of range</source>
        <translation>yfov oder aspectRatio der Kamera liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>it has two parents, or is its own ancestor</source>
        <translation>der Knoten hat zwei Eltern oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>nodes[%1]: %2</source>
        <translation>nodes[%1]: %2</translation>
    </message>
    <message>
        <source>Its range became its radius. Unreal fades sooner than glTF suggests: at 80% of the range it keeps 35%, not 59%.</source>
        <translation>Die Reichweite wurde zum Radius. Unreal blendet früher aus, als glTF vorschlägt: Bei 80 % der Reichweite bleiben 35 % statt 59 %.</translation>
    </message>
    <message>
        <source>An orthographic camera is left out.</source>
        <translation>Eine orthografische Kamera wird ausgelassen.</translation>
    </message>
    <message>
        <source>It is skinned, and is placed unposed.</source>
        <translation>Das Mesh hat Skinning und wird ohne Pose platziert.</translation>
    </message>
    <message>
        <source>It holds %1 scenes. Only the default one is read.</source>
        <translation>Die Datei enthält %1 Szenen. Nur die Standardszene wird gelesen.</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux. Blender writes those only in its Standard lighting mode; Unitless is 683 times lower.</source>
        <translation>Intensitäten werden als Candela und Lux gelesen. Blender schreibt diese nur im Beleuchtungsmodus Standard; Unitless ist um den Faktor 683 niedriger.</translation>
    </message>
    <message>
        <source>a vertex is too far away to be real</source>
        <translation>ein Vertex ist unrealistisch weit entfernt</translation>
    </message>
    <message>
        <source>a triangle uses vertex %1 of %2</source>
        <translation>ein Dreieck verwendet Vertex %1 von %2</translation>
    </message>
    <message>
        <source>it has more than %1 million vertices and triangles</source>
        <translation>es sind mehr als %1 Millionen Vertices und Dreiecke</translation>
    </message>
    <message>
        <source>Its colour is in a texture, which is not read. The default albedo applies.</source>
        <translation>Die Farbe steht in einer Textur, die nicht gelesen wird. Es gilt die Standard-Albedo.</translation>
    </message>
    <message>
        <source>Its emission is in a texture, which is not read. It gives no light.</source>
        <translation>Die Emission steht in einer Textur, die nicht gelesen wird. Es wird kein Licht abgegeben.</translation>
    </message>
    <message>
        <source>It is mostly clear, so it casts no shadow.</source>
        <translation>Überwiegend durchsichtig, wirft daher keinen Schatten.</translation>
    </message>
    <message>
        <source>Its morph targets are not applied.</source>
        <translation>Die Morph-Targets werden nicht angewendet.</translation>
    </message>
    <message>
        <source>Some or all of its mesh is left out: points, lines, and meshes compressed by Draco or meshopt cannot be used.</source>
        <translation>Das Mesh wird ganz oder teilweise ausgelassen: Punkte, Linien und mit Draco oder meshopt komprimierte Meshes sind nicht verwendbar.</translation>
    </message>
    <message>
        <source>Left out: it is hidden, or its mesh is not known.</source>
        <translation>Ausgelassen: ausgeblendet, oder das Mesh ist unbekannt.</translation>
    </message>
    <message>
        <source>Left out: glTF has nothing like it.</source>
        <translation>Ausgelassen: glTF hat nichts Vergleichbares.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out: it gives nothing, or its position is not known.</source>
        <translation>Ausgelassen: gibt kein Licht ab, oder die Position ist unbekannt.</translation>
    </message>
    <message>
        <source>Written with the lux and colour that get through the atmosphere.</source>
        <translation>Mit den Lux und der Farbe geschrieben, die durch die Atmosphäre dringen.</translation>
    </message>
    <message>
        <source>glTF has no area light. Written as a wide spot light with the peak and flux that Unreal renders, and no size or barn doors.</source>
        <translation>glTF hat kein Flächenlicht. Als breiter Spot mit dem Spitzenwert und Lichtstrom geschrieben, die Unreal rendert, ohne Größe und Torblenden.</translation>
    </message>
    <message>
        <source>Its source size is lost.</source>
        <translation>Die Quellengröße geht verloren.</translation>
    </message>
    <message>
        <source>A glTF camera has no exposure settings.</source>
        <translation>Eine glTF-Kamera hat keine Belichtungseinstellungen.</translation>
    </message>
    <message>
        <source>Cast Shadow and lighting channels are lost.</source>
        <translation>Cast Shadow und Lichtkanäle gehen verloren.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as EXR</source>
        <translation>Das Bild konnte nicht als EXR kodiert werden</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG</source>
        <translation>Das Bild konnte nicht als PNG kodiert werden</translation>
    </message>
    <message>
        <source>The working colour space is %1, but Luxbench computes in sRGB, so tinted lights will differ.</source>
        <translation>Der Arbeitsfarbraum ist %1, Luxbench rechnet aber in sRGB, daher weichen getönte Lichter ab.</translation>
    </message>
    <message>
        <source>this is not an ini file: it has no [section]</source>
        <translation>dies ist keine INI-Datei: Sie hat keinen [Abschnitt]</translation>
    </message>
    <message>
        <source>the engine&apos;s default</source>
        <translation>Engine-Standard</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>its angles and symmetry call for %1 intensities, but it has %2</source>
        <translation>Winkel und Symmetrie verlangen %1 Lichtstärken, vorhanden sind aber %2</translation>
    </message>
    <message>
        <source>It lists %1 sets of lamps. The first is used.</source>
        <translation>Die Datei nennt %1 Lampensätze. Der erste wird verwendet.</translation>
    </message>
    <message>
        <source>It was measured at a tilt of %1°, which is not applied.</source>
        <translation>Gemessen bei einer Neigung von %1°, die nicht angewendet wird.</translation>
    </message>
    <message>
        <source>It is EULUMDAT. Unreal imports only IES.</source>
        <translation>Dies ist EULUMDAT. Unreal importiert nur IES.</translation>
    </message>
    <message>
        <source>the lamps&apos; flux must be above 0</source>
        <translation>der Lampenlichtstrom muss über 0 liegen</translation>
    </message>
    <message>
        <source>the conversion factor must be above 0</source>
        <translation>der Umrechnungsfaktor muss über 0 liegen</translation>
    </message>
    <message>
        <source>the file ends before its table does</source>
        <translation>die Datei endet vor dem Ende ihrer Tabelle</translation>
    </message>
    <message>
        <source>the symmetry</source>
        <translation>die Symmetrie</translation>
    </message>
    <message>
        <source>the number of C-planes</source>
        <translation>die Anzahl der C-Ebenen</translation>
    </message>
    <message>
        <source>the number of vertical angles</source>
        <translation>die Anzahl der Vertikalwinkel</translation>
    </message>
    <message>
        <source>the number of lamp sets</source>
        <translation>die Anzahl der Lampensätze</translation>
    </message>
    <message>
        <source>the symmetry must be 0 to 4</source>
        <translation>die Symmetrie muss 0 bis 4 sein</translation>
    </message>
    <message>
        <source>the number of tilt angles</source>
        <translation>die Anzahl der Neigungswinkel</translation>
    </message>
    <message>
        <source>the number of horizontal angles</source>
        <translation>die Anzahl der Horizontalwinkel</translation>
    </message>
    <message>
        <source>Commas separate its numbers. Unreal splits only at spaces, and misreads the table without a warning.</source>
        <translation>Die Zahlen sind durch Kommas getrennt. Unreal trennt nur an Leerzeichen und liest die Tabelle ohne Warnung falsch.</translation>
    </message>
    <message>
        <source>It has decimal commas, which Unreal misreads without a warning.</source>
        <translation>Die Datei enthält Dezimalkommas, die Unreal ohne Warnung falsch liest.</translation>
    </message>
    <message>
        <source>its commas fit the table neither as separators nor as decimal signs</source>
        <translation>die Kommas passen weder als Trenn- noch als Dezimalzeichen zur Tabelle</translation>
    </message>
    <message>
        <source>Its tilt factors are not applied.</source>
        <translation>Die Neigungsfaktoren werden nicht angewendet.</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot;. Unreal refuses any such line but exactly &quot;TILT=NONE&quot;.</source>
        <translation>Die Datei enthält „%1“. Unreal lehnt jede solche Zeile außer genau „TILT=NONE“ ab.</translation>
    </message>
    <message>
        <source>TILT is its first line, which Unreal passes over, so it would be refused (inferred).</source>
        <translation>TILT steht in der ersten Zeile, die Unreal überspringt; die Datei würde daher abgelehnt (abgeleitet).</translation>
    </message>
    <message>
        <source>Its ballast factor of %1 is not applied, here or in Unreal.</source>
        <translation>Der Vorschaltgerätefaktor %1 wird weder hier noch in Unreal angewendet.</translation>
    </message>
    <message>
        <source>Its lamp count is under 1, which Unreal refuses.</source>
        <translation>Die Lampenanzahl liegt unter 1, was Unreal ablehnt.</translation>
    </message>
    <message>
        <source>From line %1 it has more numbers than its counts call for. They are ignored: check the diagram against the maker&apos;s.</source>
        <translation>Ab Zeile %1 folgen mehr Zahlen als angekündigt. Sie werden ignoriert: Vergleichen Sie das Diagramm mit dem des Herstellers.</translation>
    </message>
    <message>
        <source>It goes on after its table, which Unreal refuses.</source>
        <translation>Die Datei geht nach der Tabelle weiter, was Unreal ablehnt.</translation>
    </message>
    <message>
        <source>horizontal angles from %1° to %2° fit no symmetry of type C</source>
        <translation>Horizontalwinkel von %1° bis %2° passen zu keiner Symmetrie von Typ C</translation>
    </message>
    <message>
        <source>Its horizontal angles run from %1° to %2°, which is not a range that Unreal is known to unfold. It may misread them (inferred).</source>
        <translation>Die Horizontalwinkel reichen von %1° bis %2°. Ob Unreal diesen Bereich ergänzt, ist nicht bekannt; es liest sie eventuell falsch (abgeleitet).</translation>
    </message>
    <message>
        <source>It covers %1° to %2° and has light at the edge. Unreal repeats that light beyond it, which adds %3 lm (%4%).</source>
        <translation>Die Datei deckt %1° bis %2° ab und hat Licht am Rand. Unreal setzt dieses Licht darüber hinaus fort, wodurch %3 lm (%4 %) hinzukommen.</translation>
    </message>
    <message>
        <source>types A and B need at least two horizontal angles</source>
        <translation>die Typen A und B brauchen mindestens zwei Horizontalwinkel</translation>
    </message>
    <message>
        <source>It is type B. Unreal reads it as type C, and so gets its shape wrong.</source>
        <translation>Dies ist Typ B. Unreal liest ihn als Typ C und verfälscht so die Verteilung.</translation>
    </message>
    <message>
        <source>It has light at the edge of its angles. Unreal repeats that light beyond them.</source>
        <translation>Am Rand des Winkelbereichs liegt Licht. Unreal setzt es darüber hinaus fort.</translation>
    </message>
    <message>
        <source>the photometric type must be 1 (C), 2 (B) or 3 (A), not %1</source>
        <translation>der Photometrietyp muss 1 (C), 2 (B) oder 3 (A) sein, nicht %1</translation>
    </message>
    <message>
        <source>the candela multiplier must be above 0</source>
        <translation>der Candela-Multiplikator muss über 0 liegen</translation>
    </message>
    <message>
        <source>it has no TILT= line, which every IES file needs</source>
        <translation>die Zeile TILT= fehlt, die jede IES-Datei braucht</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst</translation>
    </message>
    <message>
        <source>this is neither an IES nor an EULUMDAT file</source>
        <translation>dies ist weder eine IES- noch eine EULUMDAT-Datei</translation>
    </message>
    <message>
        <source>it gives no light: every intensity is 0</source>
        <translation>die Datei ergibt kein Licht: Jede Lichtstärke ist 0</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, in which Unreal would find no TILT line (inferred).</source>
        <translation>Die Datei ist als UTF-16 gespeichert, worin Unreal keine TILT-Zeile fände (abgeleitet).</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .ies</source>
        <translation>dieses Format kann nicht geschrieben werden: Der Name muss auf .ies enden</translation>
    </message>
    <message>
        <source>the angles must rise, but %1° follows %2°</source>
        <translation>die Winkel müssen ansteigen, aber %1° folgt auf %2°</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 kann nicht %2 sein</translation>
    </message>
    <message>
        <source>the angle %1° is outside %2° to %3°</source>
        <translation>der Winkel %1° liegt außerhalb von %2° bis %3°</translation>
    </message>
    <message>
        <source>it needs at least two vertical angles</source>
        <translation>mindestens zwei Vertikalwinkel sind nötig</translation>
    </message>
    <message>
        <source>its intensities are too large to be real</source>
        <translation>die Lichtstärken sind unrealistisch groß</translation>
    </message>
    <message>
        <source>An angle is listed twice. Its first values are used.</source>
        <translation>Ein Winkel ist doppelt aufgeführt. Seine ersten Werte werden verwendet.</translation>
    </message>
    <message>
        <source>Negative intensities, as on line %1, are counted as 0.</source>
        <translation>Negative Lichtstärken wie in Zeile %1 zählen als 0.</translation>
    </message>
    <message>
        <source>%1 – No range is given, so the radius is one that keeps 99.9% of the light out to %2 m. That is costly to render: size it before shipping.</source>
        <translation>%1 – Keine Reichweite angegeben, daher ist der Radius so gewählt, dass bis %2 m 99.9 % des Lichts bleiben. Das kostet Renderzeit: Passen Sie ihn vor der Auslieferung an.</translation>
    </message>
    <message>
        <source>the project file</source>
        <translation>Projektdatei</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range on (%3).</source>
        <translation>Unreal %1 (%2), erweiterter Bereich an (%3).</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range off (%3).</source>
        <translation>Unreal %1 (%2), erweiterter Bereich aus (%3).</translation>
    </message>
    <message>
        <source>its package holds no such class</source>
        <translation>das Paket enthält keine solche Klasse</translation>
    </message>
    <message>
        <source>a size or an offset points past the end of its data</source>
        <translation>eine Größe oder ein Offset zeigt über das Ende der Daten hinaus</translation>
    </message>
    <message>
        <source>it counts %1 entries, more than there is room for</source>
        <translation>es sind %1 Einträge angegeben, mehr als Platz haben</translation>
    </message>
    <message>
        <source>a name or a string in it is not text</source>
        <translation>ein Name oder eine Zeichenkette darin ist kein Text</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it refers to a name that is not in its table</source>
        <translation>ein Verweis zeigt auf einen Namen, der in der Tabelle fehlt</translation>
    </message>
    <message>
        <source>it refers to an object that is not in its tables</source>
        <translation>ein Verweis zeigt auf ein Objekt, das in den Tabellen fehlt</translation>
    </message>
    <message>
        <source>it refers to a path that is not in its table</source>
        <translation>ein Verweis zeigt auf einen Pfad, der in der Tabelle fehlt</translation>
    </message>
    <message>
        <source>it is a cooked package; only the editor&apos;s own, in the project&apos;s Content folder, can be read</source>
        <translation>dies ist ein Cooked-Paket; lesbar sind nur die Pakete des Editors im Content-Ordner des Projekts</translation>
    </message>
    <message>
        <source>a name in it is longer than any that the engine allows</source>
        <translation>ein Name darin ist länger, als die Engine erlaubt</translation>
    </message>
    <message>
        <source>its objects overlap</source>
        <translation>die Objekte überlappen sich</translation>
    </message>
    <message>
        <source>its objects are inside each other in a circle</source>
        <translation>die Objekte sind zirkulär ineinander enthalten</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst; führen Sie „git lfs pull“ aus</translation>
    </message>
    <message>
        <source>it is damaged: it is empty</source>
        <translation>die Datei ist beschädigt: Sie ist leer</translation>
    </message>
    <message>
        <source>it is not an editor package: it is damaged, or cooked into a game&apos;s own format</source>
        <translation>dies ist kein Editor-Paket: Es ist beschädigt oder durch Cooking in einem spieleigenen Format</translation>
    </message>
    <message>
        <source>its structs are nested more than %1 deep</source>
        <translation>die Structs sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the value of %1 does not fit its type</source>
        <translation>der Wert von %1 passt nicht zum Typ</translation>
    </message>
    <message>
        <source>it repeats its names far more than any real package does</source>
        <translation>die Namen wiederholen sich weit öfter als in jedem echten Paket</translation>
    </message>
    <message>
        <source>the header needs all of nx, ny and nz, or none</source>
        <translation>die Kopfzeile braucht nx, ny und nz zusammen oder keines davon</translation>
    </message>
    <message>
        <source>the header has no column called %1</source>
        <translation>die Kopfzeile hat keine Spalte namens %1</translation>
    </message>
    <message>
        <source>the normal has no direction</source>
        <translation>die Normale hat keine Richtung</translation>
    </message>
    <message>
        <source>expected %1, but the row has %2 values</source>
        <translation>%1 erwartet, die Zeile hat aber %2 Werte</translation>
    </message>
    <message>
        <source>it has no rows of %1</source>
        <translation>es gibt keine Zeilen mit %1</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>Zahl von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>expected point, spot, panel or tube</source>
        <translation>point, spot, panel oder tube erwartet</translation>
    </message>
    <message>
        <source>expected whole numbers from 0 to 255</source>
        <translation>ganze Zahlen von 0 bis 255 erwartet</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <translation>diesen Schlüssel gibt es nicht</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench presets file</source>
        <translation>dies ist JSON, aber keine Preset-Datei von Luxbench</translation>
    </message>
    <message>
        <source>this Luxbench reads presets of version %1 only</source>
        <translation>dieses Luxbench liest nur Presets der Version %1</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON near &quot;%1&quot;</source>
        <translation>ungültiges JSON bei „%1“</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>Blöcke sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>Objekt erwartet</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>Liste erwartet</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>die Zahl liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>%1 Zahlen erwartet</translation>
    </message>
    <message>
        <source>a polygon needs at least three corners</source>
        <translation>ein Polygon braucht mindestens drei Ecken</translation>
    </message>
    <message>
        <source>a brush needs polygons</source>
        <translation>ein Brush braucht Polygone</translation>
    </message>
    <message>
        <source>expected the lines of one actor</source>
        <translation>Zeilen genau eines Actors erwartet</translation>
    </message>
    <message>
        <source>a %1 has no property &quot;%2&quot;</source>
        <translation>der Typ %1 hat keine Eigenschaft „%2“</translation>
    </message>
    <message>
        <source>expected +x, +y, -x or -y</source>
        <translation>+x, +y, -x oder -y erwartet</translation>
    </message>
    <message>
        <source>a %1 has none</source>
        <translation>beim Typ %1 gibt es das nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of actor</source>
        <translation>„%1“ ist kein Actor-Typ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that fits here</source>
        <translation>„%1“ ist keine Zahl, die hier passt</translation>
    </message>
    <message>
        <source>expected numbers in threes</source>
        <translation>Zahlen in Dreiergruppen erwartet</translation>
    </message>
    <message>
        <source>there is no vertex %1</source>
        <translation>Vertex %1 existiert nicht</translation>
    </message>
    <message>
        <source>expected two or more rising angles from 0 to %1</source>
        <translation>mindestens zwei ansteigende Winkel von 0 bis %1 erwartet</translation>
    </message>
    <message>
        <source>they must go right round, from 0 to 360</source>
        <translation>sie müssen ganz herum reichen, von 0 bis 360</translation>
    </message>
    <message>
        <source>expected some light, and no negative number</source>
        <translation>etwas Licht und keine negative Zahl erwartet</translation>
    </message>
    <message>
        <source>the file has none with the number %1</source>
        <translation>die Datei hat keinen Eintrag mit der Nummer %1</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench project</source>
        <translation>dies ist JSON, aber kein Luxbench-Projekt</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Luxbench; this one reads up to format %2. Update Luxbench to open it</source>
        <translation>die Datei hat Format %1 aus einem neueren Luxbench; dieses liest bis Format %2. Aktualisieren Sie Luxbench, um sie zu öffnen</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>Format %1 existiert nicht</translation>
    </message>
    <message>
        <source>it must be above 0</source>
        <translation>der Wert muss über 0 liegen</translation>
    </message>
    <message>
        <source>no actor has the id %1</source>
        <translation>kein Actor hat die ID %1</translation>
    </message>
    <message>
        <source>The script cannot send its profile: import the IES file and assign it.</source>
        <translation>Das Skript kann das Profil nicht übertragen: Importieren Sie die IES-Datei und weisen Sie sie zu.</translation>
    </message>
    <message>
        <source>Left out: it was copied without its actor, so no script can find it. Copy it back as a component.</source>
        <translation>Ausgelassen: ohne Actor kopiert, daher für kein Skript auffindbar. Kopieren Sie es als Komponente zurück.</translation>
    </message>
    <message>
        <source>It is spawned as the box around its brush. T3D keeps the shape.</source>
        <translation>Wird als Quader um den Brush erzeugt. T3D erhält die Form.</translation>
    </message>
    <message>
        <source>Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new).</source>
        <translation>Seit dem Lesen der Actors hat sich nichts geändert, daher tut das Skript nichts. Um sie in einem anderen Level zu erzeugen, exportieren Sie Python als neue Actors (--format python-new).</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>die Grenze von %1 Werten ist überschritten</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 actors</source>
        <translation>die Grenze von %1 Actors ist überschritten</translation>
    </message>
    <message>
        <source>it would not open again (%1)</source>
        <translation>die Datei ließe sich nicht wieder öffnen (%1)</translation>
    </message>
    <message>
        <source>Import it in Blender, Unity or Godot.</source>
        <translation>In Blender, Unity oder Godot importieren.</translation>
    </message>
    <message>
        <source>T3D, as new actors</source>
        <translation>T3D, als neue Actors</translation>
    </message>
    <message>
        <source>Press Ctrl+V in the level viewport. It adds new actors, and updates none.</source>
        <translation>Drücken Sie Strg+V im Level-Viewport. Das fügt neue Actors hinzu und aktualisiert keine.</translation>
    </message>
    <message>
        <source>Python, update in place</source>
        <translation>Python, aktualisieren</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It sets only what changed, and spawns what is new.</source>
        <translation>Speichern und mit Tools &gt; Execute Python Script ausführen. Es setzt nur Geändertes und erzeugt, was neu ist.</translation>
    </message>
    <message>
        <source>Python, as new actors</source>
        <translation>Python, als neue Actors</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It spawns every actor.</source>
        <translation>Speichern und mit Tools &gt; Execute Python Script ausführen. Es erzeugt jeden Actor.</translation>
    </message>
    <message>
        <source>C++ constructor</source>
        <translation>C++-Konstruktor</translation>
    </message>
    <message>
        <source>Paste it into an actor&apos;s constructor. Positions become relative to its root.</source>
        <translation>In den Konstruktor eines Actors einfügen. Positionen gelten dann relativ zu dessen Root.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Press Ctrl+V in a Blueprint&apos;s Components panel. Positions become relative to its root.</source>
        <translation>Drücken Sie Strg+V im Components-Panel eines Blueprints. Positionen gelten dann relativ zu dessen Root.</translation>
    </message>
    <message>
        <source>Details category</source>
        <translation>Details-Kategorie</translation>
    </message>
    <message>
        <source>Right-click the same category&apos;s heading in the Details panel, and choose Paste (5.3 and later).</source>
        <translation>Klicken Sie im Details-Panel mit rechts auf die Überschrift derselben Kategorie und wählen Sie Paste (ab 5.3).</translation>
    </message>
    <message>
        <source>Fixture table</source>
        <translation>Leuchtenliste</translation>
    </message>
    <message>
        <source>One light a row. It opens in a spreadsheet, and here again.</source>
        <translation>Ein Licht pro Zeile. Lässt sich in einer Tabellenkalkulation und wieder hier öffnen.</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binär</translation>
    </message>
    <message>
        <source>Luxbench project</source>
        <translation>Luxbench-Projekt</translation>
    </message>
    <message>
        <source>Holds everything, with the project&apos;s settings.</source>
        <translation>Enthält alles, samt Projekteinstellungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .luxbench or .t3d, or in one of %1</source>
        <translation>dieses Format kann nicht geschrieben werden: Der Name muss auf .luxbench, .t3d oder eines von %1 enden</translation>
    </message>
    <message>
        <source>for this format the name must end in %1</source>
        <translation>für dieses Format muss der Name auf %1 enden</translation>
    </message>
    <message>
        <source>Relabelled: the editor cannot take double quotes, line breaks, &quot;None&quot; or an empty label.</source>
        <translation>Umbenannt: Der Editor erlaubt keine doppelten Anführungszeichen, keine Zeilenumbrüche, kein „None“ und keinen leeren Namen.</translation>
    </message>
    <message>
        <source>a quote is not closed; the text may be cut off</source>
        <translation>ein Anführungszeichen ist nicht geschlossen; der Text ist eventuell abgeschnitten</translation>
    </message>
    <message>
        <source>a bracket is not closed; the text may be cut off</source>
        <translation>eine Klammer ist nicht geschlossen; der Text ist eventuell abgeschnitten</translation>
    </message>
    <message>
        <source>a { is not closed</source>
        <translation>eine { ist nicht geschlossen</translation>
    </message>
    <message>
        <source>&quot;End %1&quot; has no Begin; the start of the text may be cut off</source>
        <translation>zu „End %1“ fehlt das Begin; der Textanfang ist eventuell abgeschnitten</translation>
    </message>
    <message>
        <source>found &quot;End %1&quot;, but &quot;Begin %2&quot; on line %3 is still open</source>
        <translation>„End %1“ gefunden, aber „Begin %2“ in Zeile %3 ist noch offen</translation>
    </message>
    <message>
        <source>the text is cut off: &quot;Begin %1&quot; on line %2 has no End</source>
        <translation>der Text ist abgeschnitten: Zu „Begin %1“ in Zeile %2 fehlt das End</translation>
    </message>
    <message>
        <source>Lines that are not T3D have no effect: %1.</source>
        <translation>Zeilen, die kein T3D sind, bleiben ohne Wirkung: %1.</translation>
    </message>
    <message>
        <source>this is not T3D: it is empty</source>
        <translation>dies ist kein T3D: Der Text ist leer</translation>
    </message>
    <message>
        <source>this is not T3D: expected &quot;Begin Map&quot; or &quot;Begin Actor&quot;, found &quot;%1&quot;</source>
        <translation>dies ist kein T3D: „Begin Map“ oder „Begin Actor“ erwartet, „%1“ gefunden</translation>
    </message>
    <message>
        <source>Left out, as it could not be read: %1.</source>
        <translation>Ausgelassen, da nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>Skipped %1. Only lights, atmospheres, post-process settings, cameras and meshes are read.</source>
        <translation>Übersprungen: %1. Gelesen werden nur Lichter, Atmosphären, Post-Process-Einstellungen, Kameras und Meshes.</translation>
    </message>
    <message>
        <source>Settings made in its Blueprint or C++ class were not read; the defaults are assumed.</source>
        <translation>Einstellungen aus der Blueprint- oder C++-Klasse wurden nicht gelesen; es gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>Bounded, but no brush was found for it, so it is applied nowhere.</source>
        <translation>Begrenzt, aber kein Brush gefunden; wirkt daher nirgends.</translation>
    </message>
    <message>
        <source>Hangs on a mesh&apos;s socket, which was not read, so it is placed at that mesh&apos;s origin.</source>
        <translation>Hängt an einem nicht gelesenen Socket eines Meshes und wird daher in dessen Ursprung platziert.</translation>
    </message>
    <message>
        <source>It keeps the old EV maths, which a new light cannot. Converted to Candelas at equal brightness.</source>
        <translation>Nutzt noch die alte EV-Rechnung, was ein neues Licht nicht kann. Bei gleicher Helligkeit in Candelas umgerechnet.</translation>
    </message>
    <message>
        <source>it needs three numbers</source>
        <translation>drei Zahlen sind nötig</translation>
    </message>
    <message>
        <source>%1 – Its component is named %2, so Unreal would not apply its values. They were read, and are exported under %3.</source>
        <translation>%1 – Die Komponente heißt %2, daher würde Unreal ihre Werte nicht anwenden. Sie wurden gelesen und werden unter %3 exportiert.</translation>
    </message>
    <message>
        <source>the components are attached in a circle</source>
        <translation>die Komponenten hängen zirkulär aneinander</translation>
    </message>
    <message>
        <source>Unreal %1 miscalculates a rect light in %2. Converted to Candelas, at the brightness that it has there.</source>
        <translation>Unreal %1 berechnet ein Rect-Licht in %2 falsch. Mit der dortigen Helligkeit in Candelas umgerechnet.</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. Converted to Candelas at equal brightness.</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht. Bei gleicher Helligkeit in Candelas umgerechnet.</translation>
    </message>
    <message>
        <source>Left out: Unreal has no meters, paths or zones.</source>
        <translation>Ausgelassen: Unreal hat keine Sensoren, Pfade oder Zonen.</translation>
    </message>
    <message>
        <source>Left out: Luxbench reads scene captures, but does not write them.</source>
        <translation>Ausgelassen: Luxbench liest Scene Captures, schreibt sie aber nicht.</translation>
    </message>
    <message>
        <source>Left out: a mesh or camera that is a component of another actor would paste as a loose copy.</source>
        <translation>Ausgelassen: Ein Mesh oder eine Kamera als Komponente eines anderen Actors würde als lose Kopie eingefügt.</translation>
    </message>
    <message>
        <source>Left out: its mesh is not an asset in the Unreal project.</source>
        <translation>Ausgelassen: Das Mesh ist kein Asset des Unreal-Projekts.</translation>
    </message>
    <message>
        <source>Left out: its intensity or unit is unknown, and a guess would paste as fact.</source>
        <translation>Ausgelassen: Intensität oder Einheit ist unbekannt, und eine Schätzung würde als Tatsache eingefügt.</translation>
    </message>
    <message>
        <source>Was a component of another actor, and pastes as an actor of its own.</source>
        <translation>War Komponente eines anderen Actors und wird als eigener Actor eingefügt.</translation>
    </message>
    <message>
        <source>Its unknown values paste as the engine&apos;s defaults.</source>
        <translation>Unbekannte Werte werden als Standardwerte der Engine eingefügt.</translation>
    </message>
    <message>
        <source>Its IES profile does not go with it: import the IES file into Unreal, and choose it as the light&apos;s IES Texture.</source>
        <translation>Das IES-Profil wird nicht übertragen: Importieren Sie die IES-Datei in Unreal und wählen Sie sie als IES Texture des Lichts.</translation>
    </message>
    <message>
        <source>Pastes as cubes. Its albedo and glow need materials in Unreal.</source>
        <translation>Wird als mehrere Würfel eingefügt. Albedo und Leuchten brauchen in Unreal Materialien.</translation>
    </message>
    <message>
        <source>Pastes with no mesh unless the project has %1.</source>
        <translation>Wird ohne Mesh eingefügt, falls %1 im Projekt fehlt.</translation>
    </message>
    <message>
        <source>Its albedo and glow do not go with it: they need a material in Unreal.</source>
        <translation>Albedo und Leuchten werden nicht übertragen: Sie brauchen in Unreal ein Material.</translation>
    </message>
    <message>
        <source>the &quot;=&quot; is missing</source>
        <translation>das „=“ fehlt</translation>
    </message>
    <message>
        <source>Line %1: %2 has an exponent. It was read in full; Unreal would stop at the &quot;e&quot;.</source>
        <translation>Zeile %1: %2 hat einen Exponenten. Die Zahl wurde ganz gelesen; Unreal würde beim „e“ aufhören.</translation>
    </message>
    <message>
        <source>%1; Unreal needs a decimal point and no separators</source>
        <translation>%1; Unreal braucht einen Dezimalpunkt und keine Trennzeichen</translation>
    </message>
    <message>
        <source>it has no member &quot;%1&quot;</source>
        <translation>es gibt kein Element „%1“</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 0 to 255</source>
        <translation>%1 ist keine ganze Zahl von 0 bis 255</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither True nor False</source>
        <translation>„%1“ ist weder True noch False</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list in brackets</source>
        <translation>„%1“ ist keine Liste in Klammern</translation>
    </message>
    <message>
        <source>its brackets do not match</source>
        <translation>die Klammern passen nicht zusammen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Name=Value; Unreal needs a decimal point, not a comma</source>
        <translation>„%1“ ist nicht Name=Wert; Unreal braucht einen Dezimalpunkt, kein Komma</translation>
    </message>
    <message>
        <source>Lacks its Blueprint&apos;s light %1, which is left out. Either its construction script removes it, or the actor was saved before it was added.</source>
        <translation>Das Licht %1 aus dem Blueprint fehlt und wird ausgelassen. Entweder entfernt es das Construction Script, oder der Actor wurde gespeichert, bevor es hinzukam.</translation>
    </message>
    <message>
        <source>This Blueprint was not read, so what it sets is unknown: %1.</source>
        <translation>Dieser Blueprint wurde nicht gelesen, daher sind seine Einstellungen unbekannt: %1.</translation>
    </message>
    <message>
        <source>it is only a redirector: the asset has moved to %1</source>
        <translation>dies ist nur ein Redirector: Das Asset wurde nach %1 verschoben</translation>
    </message>
    <message>
        <source>this package holds neither a level nor an actor that is placed in one</source>
        <translation>dieses Paket enthält weder ein Level noch einen darin platzierten Actor</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>Keeps its actors in files of their own, but none was found in the project&apos;s __ExternalActors__ folder.</source>
        <translation>Speichert seine Actors in eigenen Dateien, aber im Projektordner __ExternalActors__ wurde keine gefunden.</translation>
    </message>
    <message>
        <source>it is inside itself</source>
        <translation>es enthält sich selbst</translation>
    </message>
    <message>
        <source>too many levels or actors have been read already</source>
        <translation>es wurden bereits zu viele Levels oder Actors gelesen</translation>
    </message>
    <message>
        <source>its package holds no level</source>
        <translation>das Paket enthält kein Level</translation>
    </message>
    <message>
        <source>This sublevel was left out: %1.</source>
        <translation>Dieses Sublevel wurde ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Read as a streaming sublevel, whether or not the game loads it.</source>
        <translation>Als Streaming-Sublevel gelesen, unabhängig davon, ob das Spiel es lädt.</translation>
    </message>
    <message>
        <source>Left out %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Its place is unknown: it is attached to an actor that was not read.</source>
        <translation>Die Position ist unbekannt: Der übergeordnete Actor wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>its redirectors lead in a circle</source>
        <translation>die Redirectors führen im Kreis</translation>
    </message>
    <message>
        <source>no Unreal project was found around the file</source>
        <translation>im Umfeld der Datei wurde kein Unreal-Projekt gefunden</translation>
    </message>
    <message>
        <source>it is not in this project&apos;s content</source>
        <translation>es gehört nicht zum Content dieses Projekts</translation>
    </message>
    <message>
        <source>its package is missing</source>
        <translation>das Paket fehlt</translation>
    </message>
    <message>
        <source>This is from Unreal %1. Luxbench calculates as %2 does, the nearest version that it knows, so defaults and exposure may differ.</source>
        <translation>Dies stammt aus Unreal %1. Luxbench rechnet wie %2, die nächste bekannte Version; Standardwerte und Belichtung können daher abweichen.</translation>
    </message>
    <message>
        <source>the packages, whose file version suggests %1</source>
        <translation>Pakete, deren Dateiversion auf %1 hindeutet</translation>
    </message>
    <message>
        <source>the packages, saved by %1</source>
        <translation>Pakete, gespeichert mit %1</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>The project has no Config/DefaultEngine.ini, so the engine&apos;s defaults apply.</source>
        <translation>Das Projekt hat keine Config/DefaultEngine.ini, daher gelten die Standardwerte der Engine.</translation>
    </message>
    <message>
        <source>its package gives no bounds</source>
        <translation>das Paket gibt keine Bounds an</translation>
    </message>
    <message>
        <source>Taken to be the template&apos;s mesh of that name, unchecked: %1.</source>
        <translation>Ungeprüft als das gleichnamige Vorlagen-Mesh angenommen: %1.</translation>
    </message>
    <message>
        <source>it starts in none of its own levels, so choose one: %1</source>
        <translation>das Projekt startet in keinem eigenen Level, wählen Sie daher eines: %1</translation>
    </message>
    <message>
        <source>there is no level in its Content folder</source>
        <translation>der Content-Ordner enthält kein Level</translation>
    </message>
    <message>
        <source>it has no level &quot;%1&quot;; it has %2</source>
        <translation>es gibt kein Level „%1“; vorhanden: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation>„%1“ ist mehrdeutig: %2</translation>
    </message>
    <message>
        <source>nothing lit in view</source>
        <translation>nichts Beleuchtetes im Bild</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>manuell</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>held at Min</source>
        <translation>an Min gehalten</translation>
    </message>
    <message>
        <source>held at Max</source>
        <translation>an Max gehalten</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>%1, %2 stops darker than auto</source>
        <translation>%1, %2 Blenden dunkler als Auto</translation>
    </message>
    <message>
        <source>%1, %2 stops brighter than auto</source>
        <translation>%1, %2 Blenden heller als Auto</translation>
    </message>
    <message>
        <source>lit all the way</source>
        <translation>durchgehend beleuchtet</translation>
    </message>
    <message>
        <source>hidden all the way</source>
        <translation>durchgehend verborgen</translation>
    </message>
    <message>
        <source>lit until %1 cm</source>
        <translation>beleuchtet bis %1 cm</translation>
    </message>
    <message>
        <source>hidden until %1 cm</source>
        <translation>verborgen bis %1 cm</translation>
    </message>
    <message>
        <source>lit from %1 cm</source>
        <translation>beleuchtet ab %1 cm</translation>
    </message>
    <message>
        <source>hidden from %1 cm</source>
        <translation>verborgen ab %1 cm</translation>
    </message>
    <message>
        <source>lit from %1 to %2 cm</source>
        <translation>beleuchtet von %1 bis %2 cm</translation>
    </message>
    <message>
        <source>hidden from %1 to %2 cm</source>
        <translation>verborgen von %1 bis %2 cm</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>neither lit nor hidden anywhere</source>
        <translation>nirgends beleuchtet oder verborgen</translation>
    </message>
    <message>
        <source>mean %1 lx, min %2, max %3, uniformity %4</source>
        <translation>Mittel %1 lx, min. %2, max. %3, Gleichmäßigkeit %4</translation>
    </message>
    <message>
        <source>Emissive surfaces</source>
        <translation>Leuchtende Flächen</translation>
    </message>
    <message>
        <source>It reads the light that leaves surfaces, and the scene has no shapes.</source>
        <translation>Der Sensor misst das von Flächen ausgehende Licht, und die Szene hat keine Körper.</translation>
    </message>
    <message>
        <source>Its hidden threshold is above its lit one, so the lit one is used for both.</source>
        <translation>Die Schwelle für „verborgen“ liegt über der für „beleuchtet“, daher gilt letztere für beide.</translation>
    </message>
    <message>
        <source>%1; no shapes, so a grey floor stands in</source>
        <translation>%1; keine Körper, daher ersatzweise ein grauer Boden</translation>
    </message>
    <message>
        <source>Lights: %1 changed, %2 added, %3 removed.</source>
        <translation>Lichter: %1 geändert, %2 hinzugefügt, %3 entfernt.</translation>
    </message>
    <message>
        <source>%1 The most is %2 stops (%3).</source>
        <translation>%1 Das Maximum sind %2 Blenden (%3).</translation>
    </message>
    <message>
        <source>%1 Exposure moves the picture by up to %2 stops (%3).</source>
        <translation>%1 Die Belichtung verschiebt das Bild um bis zu %2 Blenden (%3).</translation>
    </message>
    <message>
        <source>%1 The exposure is the same.</source>
        <translation>%1 Die Belichtung ist gleich.</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>%1, bias %2</source>
        <translation>%1, Korrektur %2</translation>
    </message>
    <message>
        <source>White point (%1)</source>
        <translation>Weißpunkt (%1)</translation>
    </message>
    <message>
        <source>Least white point (%1)</source>
        <translation>Kleinster Weißpunkt (%1)</translation>
    </message>
    <message>
        <source>Most white point (%1)</source>
        <translation>Größter Weißpunkt (%1)</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>innen</translation>
    </message>
    <message>
        <source>at its edge</source>
        <translation>am Rand</translation>
    </message>
    <message>
        <source>in the open</source>
        <translation>im Freien</translation>
    </message>
    <message>
        <source>through it</source>
        <translation>beim Durchblick</translation>
    </message>
    <message>
        <source>%1 The picture still moves by up to %2 stops (%3).</source>
        <translation>%1 Das Bild verschiebt sich noch um bis zu %2 Blenden (%3).</translation>
    </message>
    <message>
        <source>Unchanged: its intensity or unit sits in a Blueprint or C++ class that was not read.</source>
        <translation>Unverändert: Intensität oder Einheit steht in einer nicht gelesenen Blueprint- oder C++-Klasse.</translation>
    </message>
    <message>
        <source>Changed on the placed actor, which then no longer follows its Blueprint&apos;s intensity.</source>
        <translation>Am platzierten Actor geändert, der damit nicht mehr der Intensität seines Blueprints folgt.</translation>
    </message>
    <message>
        <source>Exposure settings that its class makes, or sets in play, must be converted there.</source>
        <translation>Belichtungseinstellungen, die die Klasse vorgibt oder im Spiel setzt, müssen dort umgerechnet werden.</translation>
    </message>
    <message>
        <source>It captures the atmosphere, which follows the sun, so its Intensity stays. Recapture it.</source>
        <translation>Es erfasst die Atmosphäre, die der Sonne folgt, daher bleibt seine Intensity. Führen Sie Recapture aus.</translation>
    </message>
    <message>
        <source>%1 Multiply it by %2 there.</source>
        <translation>%1 Multiplizieren Sie den Wert dort mit %2.</translation>
    </message>
    <message>
        <source>It captures the level. If you brighten the sky&apos;s material too, put its Intensity back.</source>
        <translation>Es erfasst das Level. Wenn Sie auch das Himmelsmaterial aufhellen, setzen Sie seine Intensity zurück.</translation>
    </message>
    <message>
        <source>the factor must be from %1 to %2</source>
        <translation>der Faktor muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>Holds the defaults that no unbound volume ticks, moved by the same stops.</source>
        <translation>Enthält die Standardwerte, die kein unbegrenztes Volume überschreibt, um dieselben Blenden verschoben.</translation>
    </message>
    <message>
        <source>Every light, sun and sky is multiplied by %1, and the exposure follows by %2 EV.</source>
        <translation>Jedes Licht, Sonne und Himmel werden mit %1 multipliziert, und die Belichtung folgt um %2 EV.</translation>
    </message>
    <message>
        <source>Emissive materials, sky materials, fog colours and lights that are spawned or animated in play must be multiplied by %1 too, and baked light rebuilt. Luxbench cannot see those.</source>
        <translation>Emissive Materialien, Himmelsmaterialien, Nebelfarben und im Spiel erzeugte oder animierte Lichter müssen ebenfalls mit %1 multipliziert und gebackenes Licht neu berechnet werden. Luxbench sieht diese nicht.</translation>
    </message>
    <message>
        <source>Unchanged: %1.</source>
        <translation>Unverändert: %1.</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, and would read the number as Unitless. Converted to Candelas.</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht und würde die Zahl als Unitless lesen. In Candelas umgerechnet.</translation>
    </message>
    <message>
        <source>5.3 to 5.5 miscalculate a rect light in EV. Converted to Candelas at the brightness that it has now.</source>
        <translation>5.3 bis 5.5 berechnen ein Rect-Licht in EV falsch. Mit der jetzigen Helligkeit in Candelas umgerechnet.</translation>
    </message>
    <message>
        <source>The widest cone differs, so its lumens were adjusted to keep its candelas.</source>
        <translation>Der breiteste Kegel ist ein anderer, daher wurden die Lumen angepasst, damit die Candela gleich bleiben.</translation>
    </message>
    <message>
        <source>Atmosphere Sun Light is off by default in 4.27 and on from 5.0, so every output sets it.</source>
        <translation>Atmosphere Sun Light ist in 4.27 standardmäßig aus und ab 5.0 an, daher setzt es jede Ausgabe.</translation>
    </message>
    <message>
        <source>Its Intensity is lux on the ground in 4.27, and above the air from 5.0. Left alone it would change by %1 stops; rescaled, it keeps its lux at this elevation, but not its colour.</source>
        <translation>Intensity meint in 4.27 Lux am Boden, ab 5.0 oberhalb der Luft. Ohne Eingriff ergäbe das %1 Blenden Unterschied; umskaliert bleiben die Lux bei dieser Sonnenhöhe erhalten, die Farbe aber nicht.</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2, so it is dropped.</source>
        <translation>Unreal %1 kennt %2 nicht, daher entfällt es.</translation>
    </message>
    <message>
        <source>They tie at priority %1 on the same field. Up to 5.6 the later loaded wins; from 5.7 the smaller, and among unbound ones any. Give each its own priority.</source>
        <translation>Sie setzen dasselbe Feld mit gleicher Priorität %1. Bis 5.6 gewinnt das später geladene, ab 5.7 das kleinere, unter unbegrenzten ein beliebiges. Geben Sie jedem eine eigene Priorität.</translation>
    </message>
    <message>
        <source>From 5.5 the engine weighs a colour&apos;s luminance by Rec. 709. No lux changes, but code that calls GetLuminance reads other numbers.</source>
        <translation>Ab 5.5 gewichtet die Engine die Luminanz einer Farbe nach Rec. 709. Die Lux bleiben gleich, aber Code, der GetLuminance aufruft, erhält andere Zahlen.</translation>
    </message>
    <message>
        <source>The light whose colour that changes most is %1, by %2%.</source>
        <translation>Am stärksten betrifft das die Farbe des Lichts %1, um %2 %.</translation>
    </message>
    <message>
        <source>Unreal %1 keeps cached lighting within a range of exposures that daylight exceeds: see the review afterwards.</source>
        <translation>Unreal %1 hält gecachte Beleuchtung in einem Belichtungsbereich, den Tageslicht überschreitet: Sehen Sie danach in die Prüfung.</translation>
    </message>
    <message>
        <source>Inferred for %1: %2.</source>
        <translation>Abgeleitet für %1: %2.</translation>
    </message>
    <message>
        <source>Actors that must change to look the same in Unreal %1: %2.</source>
        <translation>Actors, die sich ändern müssen, um in Unreal %1 gleich auszusehen: %2.</translation>
    </message>
    <message>
        <source>The scene is in Unreal %1 already. If it came from another version, choose that engine and read the level again.</source>
        <translation>Die Szene ist bereits in Unreal %1. Stammt sie aus einer anderen Version, wählen Sie diese Engine und lesen Sie das Level neu ein.</translation>
    </message>
    <message>
        <source>%1: this brightness limit is not a luminance, so it has no EV100. It may have been typed as EV100 with the range off: if every limit was, only turn the range on; otherwise correct this one first</source>
        <translation>%1: Diese Helligkeitsgrenze ist keine Leuchtdichte und hat daher keinen EV100. Vielleicht wurde sie ohne erweiterten Bereich als EV100 eingegeben: Gilt das für alle Grenzen, schalten Sie nur den Bereich ein; sonst korrigieren Sie zuerst diese</translation>
    </message>
    <message>
        <source>A limit is below EV100 -10, the least that the Details panel takes.</source>
        <translation>Eine Grenze liegt unter EV100 -10, dem kleinsten Wert, den das Details-Panel annimmt.</translation>
    </message>
    <message>
        <source>Holds the old defaults of the limits and histogram range that no unbound volume ticks, as those defaults change with the switch.</source>
        <translation>Enthält die alten Standardwerte der Grenzen und des Histogrammbereichs, die kein unbegrenztes Volume überschreibt, da sie sich beim Umschalten ändern.</translation>
    </message>
    <message>
        <source>A partial weight now blends EV100 instead of luminance, and a default that is not pinned changes. No number can preserve the first.</source>
        <translation>Ein Teilgewicht mischt jetzt EV100 statt Leuchtdichte, und ein nicht fixierter Standardwert ändert sich. Ersteres lässt sich mit keiner Zahl ausgleichen.</translation>
    </message>
    <message>
        <source>Put %1 under [/Script/Engine.RendererSettings] in DefaultEngine.ini and restart the editor before you send these values. It changes every level of the project.</source>
        <translation>Tragen Sie %1 unter [/Script/Engine.RendererSettings] in DefaultEngine.ini ein und starten Sie den Editor neu, bevor Sie diese Werte übertragen. Das ändert jedes Level des Projekts.</translation>
    </message>
    <message>
        <source>The switch alone would move a limit by %1 stops.</source>
        <translation>Das Umschalten allein würde eine Grenze um %1 Blenden verschieben.</translation>
    </message>
    <message>
        <source>The extended range is on already, so there is nothing to convert. If your project has it off, switch it off here and read the level again.</source>
        <translation>Der erweiterte Bereich ist bereits an, es gibt nichts umzurechnen. Ist er in Ihrem Projekt aus, schalten Sie ihn hier aus und lesen Sie das Level neu ein.</translation>
    </message>
    <message>
        <source>Volumes and cameras whose limits go from cd/m² to EV100: %1.</source>
        <translation>Volumes und Kameras, deren Grenzen von cd/m² zu EV100 wechseln: %1.</translation>
    </message>
    <message>
        <source>Unchanged: with inverse-square falloff off it has no physical unit, and the engine forces Unitless.</source>
        <translation>Unverändert: Ohne quadratischen Lichtabfall gibt es keine physikalische Einheit, und die Engine erzwingt Unitless.</translation>
    </message>
    <message>
        <source>Unchanged: Unreal %1 miscalculates a rect light in EV.</source>
        <translation>Unverändert: Unreal %1 berechnet ein Rect-Licht in EV falsch.</translation>
    </message>
    <message>
        <source>It takes its intensity from its IES asset, so its scale changes. The shared asset does not.</source>
        <translation>Die Intensität stammt aus dem IES-Asset, daher ändert sich die Skalierung. Das gemeinsame Asset bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is no light to convert to %1.</source>
        <translation>Es gibt kein Licht, das in %1 umzurechnen wäre.</translation>
    </message>
    <message>
        <source>Lights that go to %1 at equal brightness: %2 of %3.</source>
        <translation>Lichter, die bei gleicher Helligkeit zu %1 wechseln: %2 von %3.</translation>
    </message>
    <message>
        <source>Auto exposure meters the view ahead.</source>
        <translation>Die Belichtungsautomatik misst den Blick nach vorn.</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter an 18% card on the work plane.</source>
        <translation>Es wird angenommen, dass die Belichtungsautomatik eine 18-%-Graukarte auf der Nutzebene misst.</translation>
    </message>
    <message>
        <source>The exposure keeps within %1 stops of its target.</source>
        <translation>Die Belichtung weicht höchstens %1 Blenden von ihrem Ziel ab.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1, and %2 more like it: %3</source>
        <translation>%1, und %2 weitere dieser Art: %3</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>Keine Befunde.</translation>
    </message>
    <message>
        <source>Waived because</source>
        <translation>Grund der Ausnahme</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>Lux plan</source>
        <translation>Lux-Plan</translation>
    </message>
    <message>
        <source>%1 lx</source>
        <translation>%1 lx</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Gesetzt von</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>Überschreibt</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>bounded, blend radius %1 cm</source>
        <translation>begrenzt, Überblendradius %1 cm</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>Belichtungsstapel</translation>
    </message>
    <message>
        <source>Volume, in blend order</source>
        <translation>Volume, in Mischreihenfolge</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Lights (%1)</source>
        <translation>Lichter (%1)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Radius, cm</source>
        <translation>Radius, cm</translation>
    </message>
    <message>
        <source>Location, cm</source>
        <translation>Position, cm</translation>
    </message>
    <message>
        <source>Unreal %1, with the extended luminance range on.</source>
        <translation>Unreal %1, mit erweitertem Leuchtdichtebereich.</translation>
    </message>
    <message>
        <source>Unreal %1, with the extended luminance range off.</source>
        <translation>Unreal %1, ohne erweiterten Leuchtdichtebereich.</translation>
    </message>
    <message>
        <source>Waivers that match nothing</source>
        <translation>Ausnahmen ohne Treffer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Lighting review: %1</source>
        <translation>Lichtprüfung: %1</translation>
    </message>
    <message>
        <source>Made by Luxbench from the engine&apos;s formulas. Nothing here was measured in a running editor.</source>
        <translation>Von Luxbench aus den Formeln der Engine erstellt. Nichts davon wurde in einem laufenden Editor gemessen.</translation>
    </message>
    <message>
        <source>It could not be read, so nothing in it was checked: %1</source>
        <translation>Es war nicht lesbar, daher wurde nichts darin geprüft: %1</translation>
    </message>
    <message>
        <source>A level could not be read</source>
        <translation>Ein Level war nicht lesbar</translation>
    </message>
    <message>
        <source>There is no fix for %1.</source>
        <translation>Für %1 gibt es keine Abhilfe.</translation>
    </message>
    <message>
        <source>%1, and likewise for %2 more</source>
        <translation>%1, ebenso bei %2 weiteren</translation>
    </message>
    <message>
        <source>Convert to %1, at equal brightness</source>
        <translation>Bei gleicher Helligkeit in %1 umrechnen</translation>
    </message>
    <message>
        <source>Untick what is ignored</source>
        <translation>Ignoriertes abwählen</translation>
    </message>
    <message>
        <source>The %1 cd/m² that %2 meters</source>
        <translation>Der von %2 gemessene Wert von %1 cd/m²</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx</source>
        <translation>Eine 18-%-Graukarte beim Bodenmittel von %1 lx</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx in %2</source>
        <translation>Eine 18-%-Graukarte beim Bodenmittel von %1 lx in %2</translation>
    </message>
    <message>
        <source>It neither captures every frame nor persists its rendering state, so it has no view state, and its compensation of %1 changes no pixel.</source>
        <translation>Es erfasst weder jeden Frame noch behält es seinen Renderzustand. Es hat daher keinen View State, und seine Korrektur von %1 ändert kein Pixel.</translation>
    </message>
    <message>
        <source>Tick Always Persist Rendering State</source>
        <translation>Always Persist Rendering State aktivieren</translation>
    </message>
    <message>
        <source>A scene capture ignores exposure</source>
        <translation>Ein Scene Capture ignoriert die Belichtung</translation>
    </message>
    <message>
        <source>Nothing here sets Exposure Compensation, so the %1&apos;s +1 applies: the picture is twice as bright as its EV100 says. %2</source>
        <translation>Nichts setzt hier Exposure Compensation, daher gilt +1 (Quelle: %1): Das Bild ist doppelt so hell, wie sein EV100 angibt. %2</translation>
    </message>
    <message>
        <source>Set compensation to 0</source>
        <translation>Korrektur auf 0 setzen</translation>
    </message>
    <message>
        <source>Compensation of +1 is inherited</source>
        <translation>Korrektur von +1 wird geerbt</translation>
    </message>
    <message>
        <source>%1, the exposure is EV100 %2, outside the %3 to %4 that Unreal %5 holds cached lighting for. Lumen and the sky capture will clip.</source>
        <translation>%1: Die Belichtung liegt mit EV100 %2 außerhalb von %3 bis %4, wofür Unreal %5 gecachte Beleuchtung vorhält. Lumen und das Sky Capture werden clippen.</translation>
    </message>
    <message>
        <source>Set r.EyeAdaptation.CachedLightingPreExposure=%1, here and in DefaultEngine.ini</source>
        <translation>r.EyeAdaptation.CachedLightingPreExposure=%1 setzen, hier und in DefaultEngine.ini</translation>
    </message>
    <message>
        <source>Exposure is outside the cached lighting range</source>
        <translation>Belichtung außerhalb des Bereichs gecachter Beleuchtung</translation>
    </message>
    <message>
        <source>It sets %1, which does not change the exposure. %2.</source>
        <translation>Setzt %1, was die Belichtung nicht ändert. %2.</translation>
    </message>
    <message>
        <source>Camera settings outside Manual</source>
        <translation>Kameraeinstellungen außerhalb von Manual</translation>
    </message>
    <message>
        <source>Allow EV100 %1</source>
        <translation>EV100 %1 zulassen</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but Manual holds %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 braucht EV100 %2, aber Manual hält %3. Mit Korrektur sind das %4 Blenden Abstand zu Mittelgrau: %5.</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but the limits stop at %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 braucht EV100 %2, aber die Grenzen enden bei %3. Mit Korrektur sind das %4 Blenden Abstand zu Mittelgrau: %5.</translation>
    </message>
    <message>
        <source>a white picture</source>
        <translation>ein weißes Bild</translation>
    </message>
    <message>
        <source>too bright</source>
        <translation>zu hell</translation>
    </message>
    <message>
        <source>too dark</source>
        <translation>zu dunkel</translation>
    </message>
    <message>
        <source>a black picture</source>
        <translation>ein schwarzes Bild</translation>
    </message>
    <message>
        <source>The picture is too bright or too dark</source>
        <translation>Das Bild ist zu hell oder zu dunkel</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, which covers nothing, so auto exposure cannot meter.</source>
        <translation>Das Histogramm reicht von %1 bis %2 und deckt damit nichts ab; die Belichtungsautomatik kann nicht messen.</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it up to %3. Auto exposure stops %4 stops short, and bright views burn out.</source>
        <translation>Das Histogramm reicht von %1 bis %2, die Grenzen brauchen es aber bis hinauf zu %3. Der Belichtungsautomatik fehlen %4 Blenden, und helle Ansichten brennen aus.</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it down to %3. Auto exposure stops %4 stops short, and dark views stay dark.</source>
        <translation>Das Histogramm reicht von %1 bis %2, die Grenzen brauchen es aber bis hinab zu %3. Der Belichtungsautomatik fehlen %4 Blenden, und dunkle Ansichten bleiben dunkel.</translation>
    </message>
    <message>
        <source>Widen the histogram to %1 to %2</source>
        <translation>Histogramm auf %1 bis %2 erweitern</translation>
    </message>
    <message>
        <source>The histogram is too narrow</source>
        <translation>Das Histogramm ist zu schmal</translation>
    </message>
    <message>
        <source>Walking in brightens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>Beim Betreten wird das Bild innerhalb eines Überblendradius von %2 cm um %1 Blenden heller.</translation>
    </message>
    <message>
        <source>Walking in darkens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>Beim Betreten wird das Bild innerhalb eines Überblendradius von %2 cm um %1 Blenden dunkler.</translation>
    </message>
    <message>
        <source>A large jump between volumes</source>
        <translation>Großer Sprung zwischen Volumes</translation>
    </message>
    <message>
        <source>It sets %1, but the Manual metering set by %2 ignores that. The exposure is %3</source>
        <translation>Setzt %1, aber der Messmodus Manual (Quelle: %2) ignoriert das. Belichtung: %3</translation>
    </message>
    <message>
        <source>Manual ignores the limits</source>
        <translation>Manual ignoriert die Grenzen</translation>
    </message>
    <message>
        <source>Set both contrasts to 1</source>
        <translation>Beide Kontraste auf 1 setzen</translation>
    </message>
    <message>
        <source>Set both r.DefaultFeature.LocalExposure contrast scales to 1, here and in DefaultEngine.ini</source>
        <translation>Beide Kontrastfaktoren von r.DefaultFeature.LocalExposure auf 1 setzen, hier und in DefaultEngine.ini</translation>
    </message>
    <message>
        <source>With contrasts of %1 and %2, a broad area %3 stops over middle grey shows at +%4, and one %3 under at -%5 (inferred). Luxbench&apos;s readings leave this out.</source>
        <translation>Bei Kontrasten von %1 und %2 erscheint eine große Fläche %3 Blenden über Mittelgrau bei +%4 und eine %3 darunter bei -%5 (abgeleitet). Die Messwerte von Luxbench lassen das außer Acht.</translation>
    </message>
    <message>
        <source>Local exposure changes the picture</source>
        <translation>Lokale Belichtung verändert das Bild</translation>
    </message>
    <message>
        <source>%3 %1 is above %4 %2. Max wins, so the exposure is stuck at %2.</source>
        <translation>%3 %1 liegt über %4 %2. Max gewinnt, daher bleibt die Belichtung bei %2 stehen.</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>Grenzen tauschen</translation>
    </message>
    <message>
        <source>%5 %1 from %2 is above %6 %3 from %4. Max wins, so the exposure is stuck at %3.</source>
        <translation>%5 %1 (Quelle: %2) liegt über %6 %3 (Quelle: %4). Max gewinnt, daher bleibt die Belichtung bei %3 stehen.</translation>
    </message>
    <message>
        <source>Set both limits to %1</source>
        <translation>Beide Grenzen auf %1 setzen</translation>
    </message>
    <message>
        <source>The exposure&apos;s Min is above its Max</source>
        <translation>Min der Belichtung liegt über Max</translation>
    </message>
    <message>
        <source>Add a volume that holds EV100 %1, for the floor&apos;s mean</source>
        <translation>Volume hinzufügen, das für das Bodenmittel EV100 %1 hält</translation>
    </message>
    <message>
        <source>No post-process volume acts here, so the project&apos;s defaults decide. %1</source>
        <translation>Hier wirkt kein Post-Process-Volume, daher entscheiden die Standardwerte des Projekts. %1</translation>
    </message>
    <message>
        <source>No volume sets the exposure</source>
        <translation>Kein Volume setzt die Belichtung</translation>
    </message>
    <message>
        <source>It holds %1 with the override box unticked, so the engine ignores that.</source>
        <translation>Enthält %1 ohne Override-Häkchen, daher ignoriert die Engine das.</translation>
    </message>
    <message>
        <source>Tick the boxes</source>
        <translation>Häkchen setzen</translation>
    </message>
    <message>
        <source>A value without its override</source>
        <translation>Ein Wert ohne Override</translation>
    </message>
    <message>
        <source>Unreal %1 goes by load order, which nobody sets; here %2 comes last.</source>
        <translation>Unreal %1 geht nach der Ladereihenfolge, die niemand festlegt; hier kommt %2 zuletzt.</translation>
    </message>
    <message>
        <source>Unreal %1 applies unbound volumes first, so %2 comes last.</source>
        <translation>Unreal %1 wendet unbegrenzte Volumes zuerst an, daher kommt %2 zuletzt.</translation>
    </message>
    <message>
        <source>Unreal %1 orders unbound volumes by an arbitrary GUID; %2 is taken to come last.</source>
        <translation>Unreal %1 ordnet unbegrenzte Volumes nach einer beliebigen GUID; %2 wird als letztes angenommen.</translation>
    </message>
    <message>
        <source>Unreal %1 applies the larger first, and equal ones by an arbitrary GUID; here %2 comes last.</source>
        <translation>Unreal %1 wendet das größere zuerst an, gleich große nach einer beliebigen GUID; hier kommt %2 zuletzt.</translation>
    </message>
    <message>
        <source>Both have priority %1 and set %2: it comes to %3 with %4 last, and %5 with %6 last. %7</source>
        <translation>Beide haben Priorität %1 und setzen %2: Das ergibt %3 mit %4 zuletzt und %5 mit %6 zuletzt. %7</translation>
    </message>
    <message>
        <source>Set priorities that keep this order</source>
        <translation>Prioritäten setzen, die diese Reihenfolge sichern</translation>
    </message>
    <message>
        <source>Volumes tie in priority</source>
        <translation>Volumes mit gleicher Priorität</translation>
    </message>
    <message>
        <source>%1: this looks like cd/m², but the extended range is on, so it is EV100. %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1: Das sieht nach cd/m² aus, ist mit erweitertem Bereich aber EV100. %2 ergibt einen Weißpunkt von %3 cd/m², nicht %4.</translation>
    </message>
    <message>
        <source>%1: this looks like EV100, but the extended range is off, so it is cd/m². %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1: Das sieht nach EV100 aus, ist ohne erweiterten Bereich aber cd/m². %2 ergibt einen Weißpunkt von %3 cd/m², nicht %4.</translation>
    </message>
    <message>
        <source>Convert the limits to the project&apos;s unit</source>
        <translation>Grenzen in die Einheit des Projekts umrechnen</translation>
    </message>
    <message>
        <source>Limits in the wrong unit</source>
        <translation>Grenzen in falscher Einheit</translation>
    </message>
    <message>
        <source>a source of %1 × %2 cm</source>
        <translation>einer Quelle von %1 × %2 cm</translation>
    </message>
    <message>
        <source>a Source Radius of %1 cm</source>
        <translation>einem Source Radius von %1 cm</translation>
    </message>
    <message>
        <source>Its %1 nits are multiplied by a source area of 0, so it gives no light. With %2 it would give %3 cd.</source>
        <translation>Seine %1 Nits werden mit einer Quellfläche von 0 multipliziert, daher gibt es kein Licht ab. Mit %2 wären es %3 cd.</translation>
    </message>
    <message>
        <source>Give it %1</source>
        <translation>Mit %1 versehen</translation>
    </message>
    <message>
        <source>A light in Nits has no size</source>
        <translation>Ein Licht in Nits hat keine Größe</translation>
    </message>
    <message>
        <source>Its Light Falloff Exponent of %1 does nothing while inverse-square falloff is on.</source>
        <translation>Light Falloff Exponent %1 ist wirkungslos, solange der quadratische Lichtabfall an ist.</translation>
    </message>
    <message>
        <source>Reset the exponent</source>
        <translation>Exponent zurücksetzen</translation>
    </message>
    <message>
        <source>The falloff exponent does nothing</source>
        <translation>Der Abfallexponent ist wirkungslos</translation>
    </message>
    <message>
        <source>%1 It gives %2% of what the luminaire does.</source>
        <translation>%1 Es liefert %2 % dessen, was die Leuchte abgibt.</translation>
    </message>
    <message>
        <source>Set the unit to Candelas</source>
        <translation>Einheit auf Candelas setzen</translation>
    </message>
    <message>
        <source>IES intensity goes through the wrong unit</source>
        <translation>IES-Intensität läuft über die falsche Einheit</translation>
    </message>
    <message>
        <source>Its inner cone of %1° is wider than its outer cone of %2°, so the engine widens the beam to %3° with a hard edge.</source>
        <translation>Der Innenkegel von %1° ist breiter als der Außenkegel von %2°, daher weitet die Engine den Strahl auf %3° mit harter Kante.</translation>
    </message>
    <message>
        <source>Swap the angles</source>
        <translation>Winkel tauschen</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer</source>
        <translation>Der Innenkegel ist breiter als der Außenkegel</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off: it fades by an exponent of %1 over its %2 cm radius, and has no candelas.</source>
        <translation>Der quadratische Lichtabfall ist aus: Das Licht fällt mit dem Exponenten %1 über seinen Radius von %2 cm ab und hat keinen Candela-Wert.</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off, so it has no candelas.</source>
        <translation>Der quadratische Lichtabfall ist aus, daher gibt es keinen Candela-Wert.</translation>
    </message>
    <message>
        <source>Falloff is not physical</source>
        <translation>Der Lichtabfall ist nicht physikalisch</translation>
    </message>
    <message>
        <source>%1, %2 cm away, gets %3 lx instead of %4: a radius of %5 cm keeps %6% of the light there.</source>
        <translation>%1, %2 cm entfernt, erhält %3 lx statt %4: Ein Radius von %5 cm lässt dort %6 % des Lichts übrig.</translation>
    </message>
    <message>
        <source>The work plane</source>
        <translation>Die Nutzebene</translation>
    </message>
    <message>
        <source>The radius starves the surface</source>
        <translation>Der Radius nimmt der Fläche Licht</translation>
    </message>
    <message>
        <source>Its radius is %1 cm, but %2 cm loses nothing visible at this exposure (under %3 lx, inferred). It covers %4 times the floor that it needs to; see the plan&apos;s overlap map.</source>
        <translation>Der Radius beträgt %1 cm, aber mit %2 cm geht bei dieser Belichtung nichts Sichtbares verloren (unter %3 lx, abgeleitet). Er deckt das %4-Fache der nötigen Bodenfläche ab; siehe die Überlappungskarte im Grundriss.</translation>
    </message>
    <message>
        <source>Set the radius that loses nothing visible</source>
        <translation>Radius ohne sichtbaren Verlust setzen</translation>
    </message>
    <message>
        <source>The radius is wasteful</source>
        <translation>Der Radius ist unnötig groß</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: Unreal %4 multiplies a rect light by its EV once more.</source>
        <translation>EV %1 ergibt %2 cd statt %3: Unreal %4 multipliziert ein Rect-Licht noch einmal mit seinem EV.</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: in Unreal %4 it keeps the fault of the older version that saved it.</source>
        <translation>EV %1 ergibt %2 cd statt %3: In Unreal %4 behält es den Fehler der älteren Version, in der es gespeichert wurde.</translation>
    </message>
    <message>
        <source>Type it in Candelas</source>
        <translation>In Candelas angeben</translation>
    </message>
    <message>
        <source>A rect light in EV has the wrong brightness</source>
        <translation>Ein Rect-Licht in EV hat die falsche Helligkeit</translation>
    </message>
    <message>
        <source>Make the smallest ones Movable</source>
        <translation>Die kleinsten auf Movable setzen</translation>
    </message>
    <message>
        <source>%1 stationary lights overlap here (%2). Four can have baked shadows; the rest fall back to costly dynamic ones.</source>
        <translation>Hier überlappen sich %1 stationäre Lichter (%2). Vier können gebackene Schatten haben; die übrigen weichen auf teure dynamische aus.</translation>
    </message>
    <message>
        <source>Too many stationary lights overlap</source>
        <translation>Zu viele stationäre Lichter überlappen sich</translation>
    </message>
    <message>
        <source>Its Temperature of %1 K does nothing while Use Temperature is off.</source>
        <translation>Temperature %1 K ist wirkungslos, solange Use Temperature aus ist.</translation>
    </message>
    <message>
        <source>Tick Use Temperature</source>
        <translation>Use Temperature aktivieren</translation>
    </message>
    <message>
        <source>Reset the temperature</source>
        <translation>Temperatur zurücksetzen</translation>
    </message>
    <message>
        <source>The temperature does nothing</source>
        <translation>Die Temperatur ist wirkungslos</translation>
    </message>
    <message>
        <source>Make the colour white, at equal lux</source>
        <translation>Farbe bei gleichen Lux auf Weiß setzen</translation>
    </message>
    <message>
        <source>Make the colour white</source>
        <translation>Farbe auf Weiß setzen</translation>
    </message>
    <message>
        <source>Light Color (%1, %2, %3) multiplies its %4 K instead of replacing it, and leaves it %5% of its lux.</source>
        <translation>Light Color (%1, %2, %3) multipliziert seine %4 K, statt sie zu ersetzen, und lässt ihm %5% seiner Lux.</translation>
    </message>
    <message>
        <source>A tint on top of a temperature</source>
        <translation>Tönung zusätzlich zur Temperatur</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, so it cannot read %3 as the %4 cd that it stands for.</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht und kann %3 daher nicht als die gemeinten %4 cd lesen.</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit.</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht.</translation>
    </message>
    <message>
        <source>This engine lacks the unit</source>
        <translation>Dieser Engine fehlt die Einheit</translation>
    </message>
    <message>
        <source>Its Intensity of %1 is Unitless, which no real lamp can be compared with. It is %2 cd.</source>
        <translation>Intensity %1 ist Unitless und mit keiner echten Lampe vergleichbar. Das sind %2 cd.</translation>
    </message>
    <message>
        <source>Lights are Unitless</source>
        <translation>Lichter sind Unitless</translation>
    </message>
    <message>
        <source>It is in %1, but takes its Intensity of %2 from a Blueprint that is in %3: it gives %4 cd instead of %5.</source>
        <translation>Es steht auf %1, erbt seine Intensity von %2 aber von einem Blueprint in %3: Das ergibt %4 cd statt %5.</translation>
    </message>
    <message>
        <source>Take the Blueprint&apos;s unit</source>
        <translation>Einheit des Blueprints übernehmen</translation>
    </message>
    <message>
        <source>It sets its own unit, %1, but takes its Intensity from the class %2, where that number is in another unit.</source>
        <translation>Es setzt die eigene Einheit %1, erbt seine Intensity aber von der Klasse %2, wo die Zahl in einer anderen Einheit steht.</translation>
    </message>
    <message>
        <source>The unit differs from the Blueprint&apos;s</source>
        <translation>Die Einheit weicht vom Blueprint ab</translation>
    </message>
    <message>
        <source>It is in %1, beside %2 in %3, so their numbers cannot be compared. Its Intensity of %4 is %5 cd.</source>
        <translation>Es ist in %1 angegeben, neben %2 in %3; die Zahlen sind daher nicht vergleichbar. Seine Intensity von %4 entspricht %5 cd.</translation>
    </message>
    <message>
        <source>Lights are in several units</source>
        <translation>Lichter in verschiedenen Einheiten</translation>
    </message>
    <message>
        <source>%1 of its values are set in the class %2, which was not read. The review passes over them.</source>
        <translation>%1 der Werte werden in der nicht gelesenen Klasse %2 gesetzt. Die Prüfung übergeht sie.</translation>
    </message>
    <message>
        <source>Values are unknown</source>
        <translation>Werte sind unbekannt</translation>
    </message>
    <message>
        <source>%1 shows %2 cd/m², but at EV100 %3 scene colour ends near %4 cd/m² (inferred). It clips before the tone curve; the exposure must rise by %5 stops.</source>
        <translation>%1 zeigt %2 cd/m², aber bei EV100 %3 endet die Szenenfarbe bei etwa %4 cd/m² (abgeleitet). Sie clippt vor der Tonwertkurve; der Belichtungswert muss um %5 Blenden steigen.</translation>
    </message>
    <message>
        <source>A white surface facing it</source>
        <translation>Eine zugewandte weiße Fläche</translation>
    </message>
    <message>
        <source>A white surface where it shines</source>
        <translation>Eine angestrahlte weiße Fläche</translation>
    </message>
    <message>
        <source>Its emissive surface</source>
        <translation>Die leuchtende Fläche</translation>
    </message>
    <message>
        <source>Scene colour overflows</source>
        <translation>Die Szenenfarbe läuft über</translation>
    </message>
    <message>
        <source>At %1° above the horizon the air passes %2%: its %4 lx arrive as %3.</source>
        <translation>Bei %1° über dem Horizont lässt die Luft %2% durch: Von %4 lx kommen %3 an.</translation>
    </message>
    <message>
        <source>%1 An Intensity of %2 would make up for it.</source>
        <translation>%1 Eine Intensity von %2 würde das ausgleichen.</translation>
    </message>
    <message>
        <source>The atmosphere dims the sun</source>
        <translation>Die Atmosphäre dämpft die Sonne</translation>
    </message>
    <message>
        <source>Outside any bounded volume</source>
        <translation>Außerhalb aller begrenzten Volumes</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>Durch %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 Hinweis</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>%1; %2 waived</source>
        <translation>%1; %2 ausgenommen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the code of a finding</source>
        <translation>„%1“ ist kein Code eines Befunds</translation>
    </message>
    <message>
        <source>the waiver of %1 needs a reason</source>
        <translation>die Ausnahme für %1 braucht eine Begründung</translation>
    </message>
    <message>
        <source>Times its scale, the share of each colour lost in a kilometre of air.</source>
        <translation>Mit der Skalierung multipliziert: der Anteil jeder Farbe, der auf einem Kilometer Luft verloren geht.</translation>
    </message>
    <message>
        <source>More of it dims the sun further.</source>
        <translation>Mehr davon dämpft die Sonne stärker.</translation>
    </message>
    <message>
        <source>The height at which this part of the air has thinned to 37%.</source>
        <translation>Die Höhe, in der dieser Teil der Luft auf 37 % ausgedünnt ist.</translation>
    </message>
    <message>
        <source>The size of the planet.</source>
        <translation>Die Größe des Planeten.</translation>
    </message>
    <message>
        <source>The depth of the air above the ground.</source>
        <translation>Die Dicke der Luftschicht über dem Boden.</translation>
    </message>
    <message>
        <source>The ozone layer: its height in km, its density, and its width in km.</source>
        <translation>Die Ozonschicht: Höhe in km, Dichte und Breite in km.</translation>
    </message>
    <message>
        <source>A lower sun is dimmed as if it stood this high.</source>
        <translation>Eine tiefere Sonne wird gedämpft, als stünde sie so hoch.</translation>
    </message>
    <message>
        <source>%1 cannot be attached to itself, or to what is attached to it</source>
        <translation>%1 kann weder an sich selbst noch an etwas Untergeordnetes angehängt werden</translation>
    </message>
    <message>
        <source>With the focal length, it sets the field of view.</source>
        <translation>Bestimmt mit der Brennweite den Bildwinkel.</translation>
    </message>
    <message>
        <source>A longer lens sees less.</source>
        <translation>Eine längere Brennweite sieht weniger.</translation>
    </message>
    <message>
        <source>Replaces the F-stop of every volume, so in Manual it changes the exposure.</source>
        <translation>Ersetzt die Blendenzahl jedes Volumes und ändert so in Manual die Belichtung.</translation>
    </message>
    <message>
        <source>The whole angle from the picture&apos;s left edge to its right.</source>
        <translation>Der volle Winkel vom linken zum rechten Bildrand.</translation>
    </message>
    <message>
        <source>The picture&apos;s width over its height.</source>
        <translation>Bildbreite geteilt durch Bildhöhe.</translation>
    </message>
    <message>
        <source>A capture needs one of these two for exposure settings to have any effect.</source>
        <translation>Ein Capture braucht eine dieser beiden Optionen, damit Belichtungseinstellungen wirken.</translation>
    </message>
    <message>
        <source>How far the camera pulls each exposure number toward its own.</source>
        <translation>Wie weit die Kamera jeden Belichtungswert zu ihrem eigenen zieht.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Light given</source>
        <translation>Lichtabgabe</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>Erweiterter Bereich</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>Objektivdämpfung</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>Belichtungsautomatik</translation>
    </message>
    <message>
        <source>Default metering mode</source>
        <translation>Standard-Messmodus</translation>
    </message>
    <message>
        <source>Default exposure compensation</source>
        <translation>Standard-Belichtungskorrektur</translation>
    </message>
    <message>
        <source>Unit for new lights</source>
        <translation>Einheit für neue Lichter</translation>
    </message>
    <message>
        <source>Sky intensity multiplier</source>
        <translation>Faktor der Himmelsintensität</translation>
    </message>
    <message>
        <source>Default highlight contrast</source>
        <translation>Standard-Lichterkontrast</translation>
    </message>
    <message>
        <source>Default shadow contrast</source>
        <translation>Standard-Schattenkontrast</translation>
    </message>
    <message>
        <source>Cached lighting pre-exposure</source>
        <translation>Vorbelichtung des Licht-Caches</translation>
    </message>
    <message>
        <source>Allow static lighting</source>
        <translation>Statisches Licht erlauben</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Doors and windows go in the walls of a room. Draw a room first.</source>
        <translation>Türen und Fenster gehören in die Wände eines Raums. Zeichnen Sie zuerst einen Raum.</translation>
    </message>
    <message>
        <source>%1 keeps its unit: %2</source>
        <translation>%1 behält die Einheit: %2</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>%1 (%2 at %3%)</source>
        <translation>%1 (%2 zu %3 %)</translation>
    </message>
    <message>
        <source>EV100 %1 with compensation %2: %3 cd/m² maps to 1.0.</source>
        <translation>EV100 %1 mit Korrektur %2: %3 cd/m² wird auf 1.0 abgebildet.</translation>
    </message>
    <message>
        <source>Auto exposure from EV100 %1 to %2, with compensation %3.</source>
        <translation>Automatik von EV100 %1 bis %2, mit Korrektur %3.</translation>
    </message>
    <message>
        <source>Really emits %1 lm through its profile, whose peak is %2 cd here.</source>
        <translation>Gibt tatsächlich %1 lm durch das Profil ab, dessen Spitze hier %2 cd beträgt.</translation>
    </message>
    <message>
        <source>Really emits %1 lm, with %2 cd on axis: a rect renders at twice its figure.</source>
        <translation>Gibt tatsächlich %1 lm ab, mit %2 cd auf der Achse: Ein Rect rendert mit dem doppelten Wert.</translation>
    </message>
    <message>
        <source>Really emits %1 lm (%2%), in a %3° beam.</source>
        <translation>Gibt tatsächlich %1 lm (%2 %) ab, in einem Strahl von %3°.</translation>
    </message>
    <message>
        <source>Really emits %1 lm.</source>
        <translation>Gibt tatsächlich %1 lm ab.</translation>
    </message>
    <message>
        <source>Use IES Intensity is on, so Intensity is ignored: the profile&apos;s peak times the scale, %1, takes its place.</source>
        <translation>Use IES Intensity ist an, daher wird Intensity ignoriert: Stattdessen gilt die Profilspitze mal Skalierung, %1.</translation>
    </message>
    <message>
        <source>If only the unit is relabelled, %1 means: %2.</source>
        <translation>Wird nur die Einheit umgestellt, bedeutet %1: %2.</translation>
    </message>
    <message>
        <source>Blueprint and C++ lights start at %1 Unitless (%2 cd).</source>
        <translation>Blueprint- und C++-Lichter beginnen mit %1 Unitless (%2 cd).</translation>
    </message>
    <message>
        <source>%1° up, it gives %2 lx facing it and %3 lx on level ground.</source>
        <translation>In %1° Höhe liefert sie %2 lx frontal und %3 lx auf ebenem Boden.</translation>
    </message>
    <message>
        <source>No atmosphere dims it.</source>
        <translation>Keine Atmosphäre dämpft sie.</translation>
    </message>
    <message>
        <source>Intensity is above the air, which lets %1% through.</source>
        <translation>Intensity gilt oberhalb der Luft, die %1 % durchlässt.</translation>
    </message>
    <message>
        <source>Intensity is on the ground with the sun overhead; here %1% of it arrives.</source>
        <translation>Intensity gilt am Boden bei Sonne im Zenit; hier kommen %1 % davon an.</translation>
    </message>
    <message>
        <source>Unreal %1&apos;s own luminance weights call that %2%.</source>
        <translation>Nach den Luminanzgewichten von Unreal %1 sind das %2 %.</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground. Other facings are inferred from a uniform sky.</source>
        <translation>Liefert %1 lx auf freiem, ebenem Boden. Andere Richtungen sind aus einem gleichmäßigen Himmel abgeleitet.</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, inferred from a uniform sky.</source>
        <translation>Liefert %1 lx auf freiem, ebenem Boden, abgeleitet aus einem gleichmäßigen Himmel.</translation>
    </message>
    <message>
        <source>Acts as %1 lx at the source.</source>
        <translation>Wirkt wie %1 lx an der Quelle.</translation>
    </message>
    <message>
        <source>That includes the tint, which keeps %1%.</source>
        <translation>Das schließt die Tönung ein, die %1 % übrig lässt.</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>Gives nothing: Affects World or Visible is off.</source>
        <translation>Gibt nichts ab: Affects World oder Visible ist aus.</translation>
    </message>
    <message>
        <source>IES scale is 0</source>
        <translation>IES-Skalierung 0</translation>
    </message>
    <message>
        <source>Gives nothing: its IES Intensity Scale is 0.</source>
        <translation>Gibt nichts ab: IES Intensity Scale ist 0.</translation>
    </message>
    <message>
        <source>Intensity is 0</source>
        <translation>Intensity ist 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Intensity is 0.</source>
        <translation>Gibt nichts ab: Intensity ist 0.</translation>
    </message>
    <message>
        <source>no source size</source>
        <translation>Quelle ohne Größe</translation>
    </message>
    <message>
        <source>EV too low</source>
        <translation>EV zu niedrig</translation>
    </message>
    <message>
        <source>Gives nothing: a light in Nits needs a source with a size.</source>
        <translation>Gibt nichts ab: Ein Licht in Nits braucht eine Quelle mit Ausdehnung.</translation>
    </message>
    <message>
        <source>Gives nothing: this EV comes to 0 cd or less.</source>
        <translation>Gibt nichts ab: Dieser EV ergibt 0 cd oder weniger.</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>Gives nothing: its Light Color is black.</source>
        <translation>Gibt nichts ab: Light Color ist schwarz.</translation>
    </message>
    <message>
        <source>radius is 0</source>
        <translation>Radius ist 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Attenuation Radius is 0.</source>
        <translation>Gibt nichts ab: Attenuation Radius ist 0.</translation>
    </message>
    <message>
        <source>Left out of the lux: its brightness is in an IES asset, %1. Drop that profile&apos;s file on the light.</source>
        <translation>Zählt nicht zu den Lux: Die Helligkeit steht im IES-Asset %1. Ziehen Sie die Datei dieses Profils auf das Licht.</translation>
    </message>
    <message>
        <source>Left out of the lux: its Intensity is set in the class %1, which was not read.</source>
        <translation>Zählt nicht zu den Lux: Intensity wird in der nicht gelesenen Klasse %1 gesetzt.</translation>
    </message>
    <message>
        <source>unit unknown</source>
        <translation>Einheit unbekannt</translation>
    </message>
    <message>
        <source>Left out of the lux: its unit is set in the class %1, which was not read.</source>
        <translation>Zählt nicht zu den Lux: Die Einheit wird in der nicht gelesenen Klasse %1 gesetzt.</translation>
    </message>
    <message>
        <source>position unknown</source>
        <translation>Position unbekannt</translation>
    </message>
    <message>
        <source>Left out of the lux: it is a child actor, and the text has no position for it.</source>
        <translation>Zählt nicht zu den Lux: Es ist ein Child Actor, und der Text enthält keine Position dafür.</translation>
    </message>
    <message>
        <source>sky unknown</source>
        <translation>Himmel unbekannt</translation>
    </message>
    <message>
        <source>Left out of the lux: Luxbench cannot see this sky. Give it an Assumed Luminance.</source>
        <translation>Zählt nicht zu den Lux: Luxbench sieht diesen Himmel nicht. Geben Sie ihm eine Assumed Luminance.</translation>
    </message>
    <message>
        <source>partly unknown</source>
        <translation>teils unbekannt</translation>
    </message>
    <message>
        <source>Some values, and perhaps an offset, are set in the class %1. The lux assumes the defaults for them.</source>
        <translation>Einige Werte und vielleicht ein Versatz werden in der Klasse %1 gesetzt. Für die Lux gelten dafür die Standardwerte.</translation>
    </message>
    <message>
        <source>non-physical</source>
        <translation>unphysikalisch</translation>
    </message>
    <message>
        <source>Non-physical: inverse-square falloff is off. It counts in the lux, but has no candelas.</source>
        <translation>Unphysikalisch: Der quadratische Lichtabfall ist aus. Es zählt zu den Lux, hat aber keinen Candela-Wert.</translation>
    </message>
    <message>
        <source>no such unit</source>
        <translation>Einheit fehlt</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. It is exported in Candelas, at equal brightness.</source>
        <translation>Unreal %1 kennt die Einheit %2 nicht. Es wird bei gleicher Helligkeit in Candelas exportiert.</translation>
    </message>
    <message>
        <source>EV fault</source>
        <translation>EV-Fehler</translation>
    </message>
    <message>
        <source>Up to Unreal 5.5, a rect light in EV gets EV × 2^EV candelas instead of 2^EV.</source>
        <translation>Bis Unreal 5.5 erhält ein Rect-Licht in EV den Wert EV × 2^EV Candela statt 2^EV.</translation>
    </message>
    <message>
        <source>EV too high</source>
        <translation>EV zu hoch</translation>
    </message>
    <message>
        <source>EV is a power of two, and this one overflows the engine. It is counted as EV %1.</source>
        <translation>EV ist eine Zweierpotenz, und diese lässt die Engine überlaufen. Sie zählt als EV %1.</translation>
    </message>
    <message>
        <source>inner over outer</source>
        <translation>innen über außen</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer, so the engine widens the outer to match.</source>
        <translation>Der Innenkegel ist breiter als der Außenkegel, daher weitet die Engine diesen entsprechend.</translation>
    </message>
    <message>
        <source>IES unit trap</source>
        <translation>IES-Einheitenfalle</translation>
    </message>
    <message>
        <source>Its IES profile %1 is not evaluated, so the real pattern differs.</source>
        <translation>Das IES-Profil %1 wird nicht ausgewertet, daher weicht die echte Verteilung ab.</translation>
    </message>
    <message>
        <source>Its light function %1 is not evaluated, so the real pattern differs.</source>
        <translation>Die Lichtfunktion %1 wird nicht ausgewertet, daher weicht die echte Verteilung ab.</translation>
    </message>
    <message>
        <source>In the light&apos;s own unit; lux for a directional light; a multiplier for a sky light.</source>
        <translation>In der Einheit des Lichts; Lux bei gerichtetem Licht; ein Faktor bei einem Himmelslicht.</translation>
    </message>
    <message>
        <source>Changing it keeps the brightness. In the editor, set the unit before you paste the number.</source>
        <translation>Beim Wechsel bleibt die Helligkeit erhalten. Stellen Sie im Editor die Einheit ein, bevor Sie die Zahl einfügen.</translation>
    </message>
    <message>
        <source>An sRGB tint. It is not normalised, so anything but white lowers the lux.</source>
        <translation>Eine sRGB-Tönung. Sie ist nicht normiert, daher senkt alles außer Weiß die Lux.</translation>
    </message>
    <message>
        <source>Where the light ends. It dims it well before that: to half at 74% of the radius.</source>
        <translation>Wo das Licht endet. Es wird schon weit vorher gedämpft: auf die Hälfte bei 74 % des Radius.</translation>
    </message>
    <message>
        <source>The half angle within which the light has its full intensity.</source>
        <translation>Der Halbwinkel, in dem das Licht seine volle Intensität hat.</translation>
    </message>
    <message>
        <source>The half angle at which the light has faded to nothing. In Lumens, a narrower cone is brighter.</source>
        <translation>Der Halbwinkel, bei dem das Licht auf null gefallen ist. In Lumens ist ein engerer Kegel heller.</translation>
    </message>
    <message>
        <source>Softens the edge between lit and unlit. It changes the brightness only in Nits.</source>
        <translation>Macht die Kante zwischen Licht und Schatten weicher. Ändert die Helligkeit nur in Nits.</translation>
    </message>
    <message>
        <source>Stretches the source into a tube along the light&apos;s Z axis.</source>
        <translation>Streckt die Quelle entlang der Z-Achse des Lichts zu einer Röhre.</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Y axis.</source>
        <translation>Die Größe des Panels entlang der Y-Achse des Lichts.</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Z axis.</source>
        <translation>Die Größe des Panels entlang der Z-Achse des Lichts.</translation>
    </message>
    <message>
        <source>From the forward axis. Doors only block light, and at 88° or more they do nothing.</source>
        <translation>Ab der Vorwärtsachse. Torblenden halten Licht nur ab und sind ab 88° wirkungslos.</translation>
    </message>
    <message>
        <source>Longer doors cut the beam more sharply.</source>
        <translation>Längere Torblenden begrenzen den Strahl schärfer.</translation>
    </message>
    <message>
        <source>Lets a Sky Atmosphere dim and redden this light.</source>
        <translation>Lässt eine Sky Atmosphere dieses Licht dämpfen und röten.</translation>
    </message>
    <message>
        <source>Where the sky&apos;s picture comes from.</source>
        <translation>Woher das Bild des Himmels stammt.</translation>
    </message>
    <message>
        <source>Your figure for the sky at Intensity 1, taken as uniform. Unreal has no such field.</source>
        <translation>Ihr Wert für den Himmel bei Intensity 1, als gleichmäßig angenommen. Unreal hat dieses Feld nicht.</translation>
    </message>
    <message>
        <source>Keeps the sky from lighting surfaces from below.</source>
        <translation>Verhindert, dass der Himmel Flächen von unten beleuchtet.</translation>
    </message>
    <message>
        <source>Multiplies Light Color by the temperature&apos;s colour; it does not replace it.</source>
        <translation>Multipliziert Light Color mit der Farbe der Temperatur, statt sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Changes the colour, and leaves the lux of a white light alone.</source>
        <translation>Ändert die Farbe und lässt die Lux eines weißen Lichts unverändert.</translation>
    </message>
    <message>
        <source>Untick it to switch the light off.</source>
        <translation>Abwählen, um das Licht auszuschalten.</translation>
    </message>
    <message>
        <source>A light that is not visible gives no light.</source>
        <translation>Ein unsichtbares Licht gibt kein Licht ab.</translation>
    </message>
    <message>
        <source>Luxbench shows what the deferred renderer gives; baked light can differ.</source>
        <translation>Luxbench zeigt, was der Deferred Renderer liefert; gebackenes Licht kann abweichen.</translation>
    </message>
    <message>
        <source>Off, the light is non-physical: Intensity acts as lux at the source, and has no unit.</source>
        <translation>Wenn aus, ist das Licht unphysikalisch: Intensity wirkt als Lux an der Quelle und hat keine Einheit.</translation>
    </message>
    <message>
        <source>A higher exponent fades the light sooner.</source>
        <translation>Ein höherer Exponent lässt das Licht früher abfallen.</translation>
    </message>
    <message>
        <source>Set on a rect light in EV that was saved before 5.6, to keep its old brightness.</source>
        <translation>Bei einem vor 5.6 gespeicherten Rect-Licht in EV gesetzt, um die alte Helligkeit zu erhalten.</translation>
    </message>
    <message>
        <source>Off, the light passes through every shape.</source>
        <translation>Wenn aus, durchdringt das Licht jeden Körper.</translation>
    </message>
    <message>
        <source>How wide the sun&apos;s disc is. A wider one softens its shadows.</source>
        <translation>Die Breite der Sonnenscheibe. Eine breitere macht die Schatten weicher.</translation>
    </message>
    <message>
        <source>Solving for a target leaves this light as it is. Unreal has no such field.</source>
        <translation>Das Lösen nach einem Ziel lässt dieses Licht unverändert. Unreal hat dieses Feld nicht.</translation>
    </message>
    <message>
        <source>Kept and written back. To evaluate it, drop its IES file on the light.</source>
        <translation>Wird behalten und zurückgeschrieben. Zum Auswerten die IES-Datei auf das Licht ziehen.</translation>
    </message>
    <message>
        <source>Takes the brightness from the IES asset instead of Intensity.</source>
        <translation>Nimmt die Helligkeit aus dem IES-Asset statt aus Intensity.</translation>
    </message>
    <message>
        <source>Multiplies the profile&apos;s brightness for this light alone.</source>
        <translation>Multipliziert die Helligkeit des Profils nur für dieses Licht.</translation>
    </message>
    <message>
        <source>Kept and written back, but not evaluated.</source>
        <translation>Wird behalten und zurückgeschrieben, aber nicht ausgewertet.</translation>
    </message>
    <message>
        <source>Incident reads the lux that falls on it. The others read the mean luminance of what they see, ahead or all round.</source>
        <translation>Incident misst die auftreffenden Lux. Die anderen messen die mittlere Leuchtdichte ihres Blickfelds, nach vorn oder rundum.</translation>
    </message>
    <message>
        <source>The whole angle from the left edge of its view to the right.</source>
        <translation>Der volle Winkel vom linken zum rechten Rand des Blickfelds.</translation>
    </message>
    <message>
        <source>The time in which the smoothed reading covers 63% of a step.</source>
        <translation>Die Zeit, in der der geglättete Messwert 63 % eines Sprungs erreicht.</translation>
    </message>
    <message>
        <source>Meters that share it map the same lowest and highest reading to 0 and 1.</source>
        <translation>Sensoren, die dies teilen, bilden denselben kleinsten und größten Messwert auf 0 und 1 ab.</translation>
    </message>
    <message>
        <source>In the sensor&apos;s unit. Where the path crosses it is marked, and the plan draws it as a contour.</source>
        <translation>In der Einheit des Sensors. Wo der Pfad den Wert kreuzt, wird markiert; der Grundriss zeigt ihn als Isolinie.</translation>
    </message>
    <message>
        <source>The way that the meter faces as it walks.</source>
        <translation>Die Blickrichtung des Sensors beim Gehen.</translation>
    </message>
    <message>
        <source>It sets how far smoothing and auto exposure lag behind.</source>
        <translation>Bestimmt, wie weit Glättung und Belichtungsautomatik nachlaufen.</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own X axis.</source>
        <translation>Die Größe der Zone entlang ihrer X-Achse.</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own Y axis.</source>
        <translation>Die Größe der Zone entlang ihrer Y-Achse.</translation>
    </message>
    <message>
        <source>The zone is read at the centre of each cell.</source>
        <translation>Die Zone wird in der Mitte jeder Zelle gemessen.</translation>
    </message>
    <message>
        <source>For a zone, its mean.</source>
        <translation>Bei einer Zone ihr Mittelwert.</translation>
    </message>
    <message>
        <source>%1 %2, by the glTF add-on&apos;s Standard convention (683 lm a watt).</source>
        <translation>%1 %2, nach der Konvention Standard des glTF-Add-ons (683 lm pro Watt).</translation>
    </message>
    <message>
        <source>By its Unitless convention, %1 %2.</source>
        <translation>Nach dessen Konvention Unitless: %1 %2.</translation>
    </message>
    <message>
        <source>Spot Size %1°, Blend %2.</source>
        <translation>Spot Size %1°, Blend %2.</translation>
    </message>
    <message>
        <source>The cone&apos;s edge fades by another curve.</source>
        <translation>Der Kegelrand fällt nach einer anderen Kurve ab.</translation>
    </message>
    <message>
        <source>Area lamp, Size X %1 m, Size Y %2 m. Its watts are inferred, and include Unreal&apos;s doubling.</source>
        <translation>Area-Licht, Size X %1 m, Size Y %2 m. Die Watt sind abgeleitet und enthalten Unreals Verdopplung.</translation>
    </message>
    <message>
        <source>Rotation %1°, %2°, %3°: it shines along -Z, not +X.</source>
        <translation>Rotation %1°, %2°, %3°: Es strahlt entlang -Z, nicht +X.</translation>
    </message>
    <message>
        <source>Cycles has no radius, so the light reaches further.</source>
        <translation>Cycles hat keinen Radius, daher reicht das Licht weiter.</translation>
    </message>
    <message>
        <source>Or %1 nits, at %2 by %3 m. That is twice Unreal&apos;s nominal %4, as it renders.</source>
        <translation>Oder %1 Nits bei %2 × %3 m. Das ist, wie gerendert, das Doppelte von Unreals Nennwert %4.</translation>
    </message>
    <message>
        <source>Or %1 cd. Unity&apos;s EV100 is not Unreal&apos;s EV.</source>
        <translation>Oder %1 cd. Unitys EV100 ist nicht Unreals EV.</translation>
    </message>
    <message>
        <source>%1 lm with Reflector on, or %2 lm with it off.</source>
        <translation>%1 lm mit Reflector, %2 lm ohne.</translation>
    </message>
    <message>
        <source>Outer angle %1° and inner %2°: these are full angles.</source>
        <translation>Außenwinkel %1°, Innenwinkel %2°: Das sind volle Winkel.</translation>
    </message>
    <message>
        <source>Range %1 m, which fades as Unreal&apos;s radius does.</source>
        <translation>Range %1 m, mit demselben Abfall wie Unreals Radius.</translation>
    </message>
    <message>
        <source>No figure: how Godot scales an area light is not verified.</source>
        <translation>Kein Wert: Wie Godot ein Flächenlicht skaliert, ist nicht überprüft.</translation>
    </message>
    <message>
        <source>With physical light units on, and Energy 1.</source>
        <translation>Mit physikalischen Lichteinheiten und Energy 1.</translation>
    </message>
    <message>
        <source>Range %1 m, and Attenuation 2: its default of 1 is not inverse square.</source>
        <translation>Range %1 m und Attenuation 2: Der Standardwert 1 fällt nicht quadratisch ab.</translation>
    </message>
    <message>
        <source>Angle %1°, a half angle (not verified).</source>
        <translation>Angle %1°, ein Halbwinkel (nicht überprüft).</translation>
    </message>
    <message>
        <source>There is no inner angle, and the cone fades by another curve.</source>
        <translation>Es gibt keinen Innenwinkel, und der Kegel fällt nach einer anderen Kurve ab.</translation>
    </message>
    <message>
        <source>The barn doors are not carried over.</source>
        <translation>Die Torblenden werden nicht übernommen.</translation>
    </message>
    <message>
        <source>The source length is not carried over.</source>
        <translation>Die Quellenlänge wird nicht übernommen.</translation>
    </message>
    <message>
        <source>A Sky Atmosphere&apos;s dimming is not included.</source>
        <translation>Die Dämpfung durch eine Sky Atmosphere ist nicht enthalten.</translation>
    </message>
    <message>
        <source>No figure: %1.</source>
        <translation>Kein Wert: %1.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>a sky light&apos;s intensity only multiplies its picture</source>
        <translation>die Intensität eines Himmelslichts multipliziert nur sein Bild</translation>
    </message>
    <message>
        <source>its brightness is in a Blueprint or an IES asset that was not read</source>
        <translation>die Helligkeit steht in einem nicht gelesenen Blueprint oder IES-Asset</translation>
    </message>
    <message>
        <source>with inverse-square falloff off, it has no physical unit</source>
        <translation>ohne quadratischen Lichtabfall gibt es keine physikalische Einheit</translation>
    </message>
    <message>
        <source>The IES profile is not carried over: the intensity is its peak.</source>
        <translation>Das IES-Profil wird nicht übernommen: Die Intensität ist sein Spitzenwert.</translation>
    </message>
    <message>
        <source>The light function is not carried over.</source>
        <translation>Die Lichtfunktion wird nicht übernommen.</translation>
    </message>
    <message>
        <source>The light has no known candelas. Use IES Intensity in Candelas gives the file&apos;s %1 cd.</source>
        <translation>Das Licht hat keinen bekannten Candela-Wert. Use IES Intensity in Candelas ergibt die %1 cd der Datei.</translation>
    </message>
    <message>
        <source>The light&apos;s peak is %1 cd. Use IES Intensity in Candelas, at scale 1, gives the file&apos;s %2 cd.</source>
        <translation>Die Spitze des Lichts beträgt %1 cd. Use IES Intensity in Candelas ergibt bei Skalierung 1 die %2 cd der Datei.</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. With both angles at 80° it keeps %2%.</source>
        <translation>Der Kegel beschneidet das Profil auf %1 % seines Lichtstroms. Mit beiden Winkeln auf 80° bleiben %2 %.</translation>
    </message>
    <message>
        <source>A rect light doubles the profile and fades it sideways, to %1% of its flux. A point light in its place gives it as measured.</source>
        <translation>Ein Rect-Licht verdoppelt das Profil und dämpft es seitlich, auf %1 % seines Lichtstroms. Ein Punktlicht gibt es wie gemessen wieder.</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. A point light in its place gives all of it.</source>
        <translation>Der Kegel beschneidet das Profil auf %1 % seines Lichtstroms. Ein Punktlicht gibt es vollständig wieder.</translation>
    </message>
    <message>
        <source>Its settings are kept, and the file stands for its asset %1.</source>
        <translation>Die Einstellungen bleiben, und die Datei steht für das Asset %1.</translation>
    </message>
    <message>
        <source>Set to Use IES Intensity in Candelas, for the file&apos;s peak of %1 cd.</source>
        <translation>Auf Use IES Intensity in Candelas gesetzt, für den Spitzenwert der Datei von %1 cd.</translation>
    </message>
    <message>
        <source>Turned to pitch -90, since a profile&apos;s nadir is the light&apos;s forward axis.</source>
        <translation>Auf Pitch -90 gedreht, da der Nadir eines Profils die Vorwärtsachse des Lichts ist.</translation>
    </message>
    <message>
        <source>Use IES Intensity gives a file&apos;s candelas only in Candelas or EV. Here its peak is read as %1.</source>
        <translation>Use IES Intensity ergibt die Candela einer Datei nur in Candelas oder EV. Hier wird ihre Spitze als %1 gelesen.</translation>
    </message>
    <message>
        <source>Use IES Intensity reads the file&apos;s %1 cd as %2, which gives %3 cd. Candelas gives the file&apos;s figure.</source>
        <translation>Use IES Intensity liest die %1 cd der Datei als %2, was %3 cd ergibt. Candelas ergibt den Wert der Datei.</translation>
    </message>
    <message>
        <source>The profile&apos;s nadir is the light&apos;s forward axis, which is level. Pitch -90 hangs it as measured.</source>
        <translation>Der Nadir des Profils ist die Vorwärtsachse des Lichts, und die liegt waagerecht. Mit Pitch -90 hängt es wie gemessen.</translation>
    </message>
    <message>
        <source>World position in centimetres, with Z up.</source>
        <translation>Weltposition in Zentimetern, Z zeigt nach oben.</translation>
    </message>
    <message>
        <source>In degrees. Pitch -90 points straight down.</source>
        <translation>In Grad. Pitch -90 zeigt senkrecht nach unten.</translation>
    </message>
    <message>
        <source>Stretches a mesh, or a volume&apos;s brush, which starts as a 200 cm cube.</source>
        <translation>Streckt ein Mesh oder den Brush eines Volumes, der als Würfel von 200 cm beginnt.</translation>
    </message>
    <message>
        <source>A light reaches a shape, and is blocked by it, only if they share a channel. Meters are on channel 0.</source>
        <translation>Nur bei gemeinsamem Kanal erreicht ein Licht einen Körper und wird von ihm verdeckt. Sensoren liegen auf Kanal 0.</translation>
    </message>
    <message>
        <source>The share of light that the surface throws back. It sets bounce and the camera&apos;s picture, and is not exported.</source>
        <translation>Der Lichtanteil, den die Fläche zurückwirft. Bestimmt indirektes Licht und Kamerabild und wird nicht exportiert.</translation>
    </message>
    <message>
        <source>How brightly the surface glows by itself. It is not exported.</source>
        <translation>Wie hell die Fläche selbst leuchtet. Wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Each of the engine&apos;s basic shapes is 100 cm across at scale 1 (inferred).</source>
        <translation>Bei Skalierung 1 misst jeder Grundkörper der Engine 100 cm (abgeleitet).</translation>
    </message>
    <message>
        <source>Off, direct light passes through it.</source>
        <translation>Wenn aus, dringt direktes Licht hindurch.</translation>
    </message>
    <message>
        <source>A shape that is not visible neither blocks nor reflects light.</source>
        <translation>Ein unsichtbarer Körper verdeckt und reflektiert kein Licht.</translation>
    </message>
    <message>
        <source>From wall to wall and from floor to ceiling, in centimetres.</source>
        <translation>Von Wand zu Wand und vom Boden zur Decke, in Zentimetern.</translation>
    </message>
    <message>
        <source>A thick wall lets less slanting light through a window.</source>
        <translation>Eine dicke Wand lässt weniger schräges Licht durch ein Fenster.</translation>
    </message>
    <message>
        <source>Off, the room is open to the sun and the sky.</source>
        <translation>Wenn aus, ist der Raum zu Sonne und Himmel offen.</translation>
    </message>
    <message>
        <source>A limit on auto exposure: EV100 with the extended range on, and the white point in cd/m² with it off. Make both equal to fix the exposure.</source>
        <translation>Eine Grenze der Belichtungsautomatik: mit erweitertem Bereich EV100, ohne ihn der Weißpunkt in cd/m². Zwei gleiche Werte fixieren die Belichtung.</translation>
    </message>
    <message>
        <source>Histogram and Basic adapt to the picture; Manual does not.</source>
        <translation>Histogram und Basic passen sich dem Bild an, Manual nicht.</translation>
    </message>
    <message>
        <source>Stops added in every mode; positive is brighter. The engine&apos;s default is 1, not 0.</source>
        <translation>In jedem Modus addierte Blenden; positiv ist heller. Der Standard der Engine ist 1, nicht 0.</translation>
    </message>
    <message>
        <source>In Manual, takes the EV100 from aperture, shutter and ISO. Off, the EV100 is 0.</source>
        <translation>Bestimmt in Manual den EV100 aus Blende, Verschlusszeit und ISO. Wenn aus, ist der EV100 0.</translation>
    </message>
    <message>
        <source>A higher f-number is darker. It also changes the depth of field.</source>
        <translation>Eine höhere Blendenzahl ist dunkler. Sie ändert auch die Schärfentiefe.</translation>
    </message>
    <message>
        <source>60 means 1/60 s. A higher number is darker.</source>
        <translation>60 bedeutet 1/60 s. Eine höhere Zahl ist dunkler.</translation>
    </message>
    <message>
        <source>A higher ISO is brighter.</source>
        <translation>Ein höherer ISO-Wert ist heller.</translation>
    </message>
    <message>
        <source>Histogram meters the pixels between the low and the high percentile.</source>
        <translation>Histogram misst die Pixel zwischen dem unteren und dem oberen Perzentil.</translation>
    </message>
    <message>
        <source>An end of the range that the histogram covers.</source>
        <translation>Ein Ende des Bereichs, den das Histogramm abdeckt.</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a brighter scene.</source>
        <translation>Blenden pro Sekunde bei der Anpassung an eine hellere Szene.</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a darker scene.</source>
        <translation>Blenden pro Sekunde bei der Anpassung an eine dunklere Szene.</translation>
    </message>
    <message>
        <source>Shapes the tone curve in the Exposure tab.</source>
        <translation>Formt die Tonwertkurve im Tab Belichtung.</translation>
    </message>
    <message>
        <source>Changes saturated colours in the camera&apos;s picture, and no grey.</source>
        <translation>Ändert gesättigte Farben im Kamerabild, aber kein Grau.</translation>
    </message>
    <message>
        <source>Below 1, local exposure pulls broad bright or dark areas toward middle grey. The camera&apos;s picture leaves that out.</source>
        <translation>Unter 1 zieht die lokale Belichtung große helle oder dunkle Flächen zu Mittelgrau. Das Kamerabild zeigt das nicht.</translation>
    </message>
    <message>
        <source>Volumes are applied in rising priority, so the highest wins.</source>
        <translation>Volumes werden nach steigender Priorität angewendet, die höchste gewinnt also.</translation>
    </message>
    <message>
        <source>How far outside the volume its settings fade in.</source>
        <translation>Wie weit außerhalb des Volumes seine Einstellungen eingeblendet werden.</translation>
    </message>
    <message>
        <source>How far the volume pulls each number toward its own.</source>
        <translation>Wie weit das Volume jeden Wert zu seinem eigenen zieht.</translation>
    </message>
    <message>
        <source>Untick it to switch the volume off.</source>
        <translation>Abwählen, um das Volume auszuschalten.</translation>
    </message>
    <message>
        <source>Applies everywhere, not only inside the brush.</source>
        <translation>Wirkt überall, nicht nur im Brush.</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>der Vorgang wurde angehalten</translation>
    </message>
    <message>
        <source>an array needs something to copy, and at least one column and row</source>
        <translation>ein Array braucht etwas zum Kopieren und mindestens eine Spalte und eine Reihe</translation>
    </message>
    <message>
        <source>an array holds at most %1 actors</source>
        <translation>ein Array fasst höchstens %1 Actors</translation>
    </message>
    <message>
        <source>with a spacing of 0 the copies would lie on each other</source>
        <translation>bei Abstand 0 lägen die Kopien aufeinander</translation>
    </message>
    <message>
        <source>Make it %2 by %3, over %4 by %5 cm. New actors: %1.</source>
        <translation>%2 × %3 anordnen, auf %4 × %5 cm. Neue Actors: %1.</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>beyond %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>%1: linear %2, sRGB %3</source>
        <translation>%1: linear %2, sRGB %3</translation>
    </message>
    <message>
        <source>%1: emits %2 lm</source>
        <translation>%1: gibt %2 lm ab</translation>
    </message>
    <message>
        <source>%1: %2 lx</source>
        <translation>%1: %2 lx</translation>
    </message>
    <message>
        <source>a spot&apos;s beam angle must be above 0° and below %1°</source>
        <translation>der Abstrahlwinkel eines Spots muss über 0° und unter %1° liegen</translation>
    </message>
    <message>
        <source>the field angle must be wider than the beam angle</source>
        <translation>der Feldwinkel muss größer sein als der Abstrahlwinkel</translation>
    </message>
    <message>
        <source>No cone is that soft: the field angle comes out as %1°.</source>
        <translation>Kein Kegel ist so weich: Der Feldwinkel ergibt sich zu %1°.</translation>
    </message>
    <message>
        <source>a field angle needs a beam angle too</source>
        <translation>ein Feldwinkel braucht auch einen Abstrahlwinkel</translation>
    </message>
    <message>
        <source>With no beam angle, the cone is the one that holds the lumens.</source>
        <translation>Ohne Abstrahlwinkel gilt der Kegel, der die Lumen fasst.</translation>
    </message>
    <message>
        <source>With no beam angle, the outer cone stays at %1°.</source>
        <translation>Ohne Abstrahlwinkel bleibt der Außenkegel bei %1°.</translation>
    </message>
    <message>
        <source>only a panel can be given in nits</source>
        <translation>nur ein Panel kann in Nits angegeben werden</translation>
    </message>
    <message>
        <source>Only a spot light has cones, so the beam angle is not matched.</source>
        <translation>Nur ein Spot hat Kegel, daher wird der Abstrahlwinkel nicht nachgebildet.</translation>
    </message>
    <message>
        <source>With no size, it is taken as %1 by %2 cm.</source>
        <translation>Ohne Größenangabe werden %1 × %2 cm angenommen.</translation>
    </message>
    <message>
        <source>The engine renders a rect light at twice its figure, so this is half the sheet&apos;s.</source>
        <translation>Die Engine rendert ein Rect-Licht mit dem doppelten Wert, daher ist dies der halbe Datenblattwert.</translation>
    </message>
    <message>
        <source>the light&apos;s colour or barn doors let nothing out</source>
        <translation>Farbe oder Torblenden des Lichts lassen nichts hinaus</translation>
    </message>
    <message>
        <source>the lamp needs lumens, candelas or nits above 0</source>
        <translation>die Lampe braucht Lumen, Candela oder Nits über 0</translation>
    </message>
    <message>
        <source>Type %1. It really emits %2 lm, and peaks at %3 cd.</source>
        <translation>Geben Sie %1 ein. Es gibt tatsächlich %2 lm ab, mit einer Spitze von %3 cd.</translation>
    </message>
    <message>
        <source>The peak is matched, and the sheet&apos;s %1 lm is not.</source>
        <translation>Der Spitzenwert wird getroffen, die %1 lm des Datenblatts nicht.</translation>
    </message>
    <message>
        <source>some of %1&apos;s values sit in a Blueprint that was not read</source>
        <translation>einige Werte von %1 stehen in einem nicht gelesenen Blueprint</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 ist gesperrt</translation>
    </message>
    <message>
        <source>at %1° the sun is too low or too dark to give that: raise it</source>
        <translation>bei %1° ist die Sonne dafür zu tief oder zu dunkel: Stellen Sie sie höher</translation>
    </message>
    <message>
        <source>That is over twice the brightest real sunlight. Was the sun higher when it was metered?</source>
        <translation>Das ist mehr als das Doppelte des hellsten echten Sonnenlichts. Stand die Sonne bei der Messung höher?</translation>
    </message>
    <message>
        <source>%1 stays: what it captures cannot be known. Give it a luminance in Details, or the stock daylight cubemap.</source>
        <translation>%1 bleibt: Was es erfasst, ist nicht zu ermitteln. Geben Sie ihm unter Details eine Leuchtdichte oder die mitgelieferte Tageslicht-Cubemap.</translation>
    </message>
    <message>
        <source>%1 is black</source>
        <translation>%1 ist schwarz</translation>
    </message>
    <message>
        <source>No sun</source>
        <translation>Keine Sonne</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx</source>
        <translation>Sonne: Intensity %1 lx</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx above the atmosphere, of which %2% arrives</source>
        <translation>Sonne: Intensity %1 lx über der Atmosphäre, wovon %2 % ankommen</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx with the sun overhead, of which %2% arrives</source>
        <translation>Sonne: Intensity %1 lx im Zenit, wovon %2 % ankommen</translation>
    </message>
    <message>
        <source>%1; sky light Intensity %2.</source>
        <translation>%1; Himmelslicht: Intensity %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2 (Rec. 709).</source>
        <translation>Mit den Luminanzgewichten von Unreal %1: %2 (Rec. 709).</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2. Lux here is Rec. 709, and reads up to 2% off.</source>
        <translation>Mit den Luminanzgewichten von Unreal %1: %2. Lux folgt hier Rec. 709 und weicht bis zu 2 % ab.</translation>
    </message>
    <message>
        <source>the shade must be from 0 up to the reading in the sun</source>
        <translation>der Wert im Schatten muss zwischen 0 und dem in der Sonne liegen</translation>
    </message>
    <message>
        <source>%1 stays, and adds to that.</source>
        <translation>%1 bleibt und kommt hinzu.</translation>
    </message>
    <message>
        <source>auto exposure would undo any change of light: use Manual, or set Min and Max EV100 alike</source>
        <translation>die Belichtungsautomatik würde jede Lichtänderung ausgleichen: Verwenden Sie Manual oder setzen Sie Min und Max EV100 gleich</translation>
    </message>
    <message>
        <source>the key, %1, gives no light on %2</source>
        <translation>das Führungslicht %1 wirft kein Licht auf %2</translation>
    </message>
    <message>
        <source>%1 (other light aside)</source>
        <translation>%1 (ohne übriges Licht)</translation>
    </message>
    <message>
        <source>an IES Intensity Scale of %1</source>
        <translation>IES Intensity Scale %1</translation>
    </message>
    <message>
        <source>Intensity %1</source>
        <translation>Intensity %1</translation>
    </message>
    <message>
        <source>%1, inner cone %2° and outer cone %3°</source>
        <translation>%1, Innenkegel %2° und Außenkegel %3°</translation>
    </message>
    <message>
        <source>%1 on %2 by %3 cm</source>
        <translation>%1 auf %2 × %3 cm</translation>
    </message>
    <message>
        <source>the fixture must be a point, spot or rect light that gives a known light</source>
        <translation>die Leuchte muss ein Punkt-, Spot- oder Rect-Licht mit bekannter Lichtabgabe sein</translation>
    </message>
    <message>
        <source>a layout has from 1 to %1 lamps</source>
        <translation>eine Anordnung hat 1 bis %1 Leuchten</translation>
    </message>
    <message>
        <source>the height, the lux and the area must be above 0</source>
        <translation>Höhe, Lux und Fläche müssen über 0 liegen</translation>
    </message>
    <message>
        <source>a radius of %1 cm leaves only %2% of the light %3 cm below</source>
        <translation>ein Radius von %1 cm lässt %3 cm tiefer nur %2 % des Lichts übrig</translation>
    </message>
    <message>
        <source>The figures leave out the scene&apos;s other lights (%1).</source>
        <translation>Die Werte enthalten die übrigen Lichter der Szene nicht (%1).</translation>
    </message>
    <message>
        <source>One lamp in the middle</source>
        <translation>Eine Leuchte in der Mitte</translation>
    </message>
    <message>
        <source>%1 lamps in a row, %2 cm apart</source>
        <translation>%1 Leuchten in einer Reihe, im Abstand von %2 cm</translation>
    </message>
    <message>
        <source>%1 lamps, %2 by %3, %4 and %5 cm apart</source>
        <translation>%1 Leuchten, %2 × %3, im Abstand von %4 und %5 cm</translation>
    </message>
    <message>
        <source>%1, at %2 with a radius of %3 cm: mean %4 lx, uniformity %5</source>
        <translation>%1, mit %2 und einem Radius von %3 cm: Mittel %4 lx, Gleichmäßigkeit %5</translation>
    </message>
    <message>
        <source>no light arrives from that height: is it above a ceiling?</source>
        <translation>aus dieser Höhe kommt kein Licht an: Liegt sie über einer Decke?</translation>
    </message>
    <message>
        <source>To light the corners, the outer lamps hang only %1 of a spacing from the edge.</source>
        <translation>Um die Ecken auszuleuchten, hängen die äußeren Leuchten nur %1 eines Abstands vom Rand entfernt.</translation>
    </message>
    <message>
        <source>Fewer fail: with %1, the uniformity is only %2.</source>
        <translation>Weniger genügen nicht: Mit %1 beträgt die Gleichmäßigkeit nur %2.</translation>
    </message>
    <message>
        <source>That count falls short of a uniformity of %1. %2.</source>
        <translation>Diese Anzahl verfehlt eine Gleichmäßigkeit von %1. %2.</translation>
    </message>
    <message>
        <source>A uniformity of %1 is out of reach. The best is: %2.</source>
        <translation>Eine Gleichmäßigkeit von %1 ist unerreichbar. Bestes Ergebnis: %2.</translation>
    </message>
    <message>
        <source>More height, a wider beam or bounce would even it out. A cell in shadow keeps it near 0.</source>
        <translation>Mehr Höhe, ein breiterer Strahl oder indirektes Licht würden ausgleichen. Eine Zelle im Schatten hält den Wert nahe 0.</translation>
    </message>
    <message>
        <source>No radius can shrink by 2% without a visible loss (%1 lx at this exposure, inferred).</source>
        <translation>Kein Radius kann ohne sichtbaren Verlust um 2 % schrumpfen (%1 lx bei dieser Belichtung, abgeleitet).</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii and lose nothing visible (under %2 lx, inferred). Lights that overlap on the work plane go from %3 to %4 on average, and from %5 to %6 at most.</source>
        <translation>%1 der Radien ohne sichtbaren Verlust verkleinern (unter %2 lx, abgeleitet). Die Zahl überlappender Lichter auf der Nutzebene geht im Mittel von %3 auf %4, im Maximum von %5 auf %6.</translation>
    </message>
    <message>
        <source>Locked, and so left as it is.</source>
        <translation>Gesperrt und daher unverändert.</translation>
    </message>
    <message>
        <source>Left as it is: it is off, not known or not physical.</source>
        <translation>Unverändert: ausgeschaltet, unbekannt oder unphysikalisch.</translation>
    </message>
    <message>
        <source>A loss too small to see can still move where a path counts as hidden.</source>
        <translation>Auch ein unsichtbar kleiner Verlust kann verschieben, wo ein Pfad als verborgen gilt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>EV100 %1, white point %2 cd/m²; an incident meter reads %3 lx. A Manual volume with this camera and compensation 0 reproduces it.</source>
        <translation>EV100 %1, Weißpunkt %2 cd/m²; eine Lichtmessung ergibt %3 lx. Ein Manual-Volume mit dieser Kamera und Korrektur 0 bildet das nach.</translation>
    </message>
    <message>
        <source>A grey card then lands at %1 before the tone curve (%2 at the default compensation). Compensation %3 makes it 0.18.</source>
        <translation>Eine Graukarte liegt dann vor der Tonwertkurve bei %1 (%2 mit der Standardkorrektur). Korrektur %3 ergibt 0.18.</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops darker.</source>
        <translation>Sunny 16: Volle Sonne ist f/16 bei %1. Dies ist %2 Blenden dunkler.</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops brighter.</source>
        <translation>Sunny 16: Volle Sonne ist f/16 bei %1. Dies ist %2 Blenden heller.</translation>
    </message>
    <message>
        <source>the radius of %1, %2 cm, leaves next to nothing at %3 cm</source>
        <translation>der Radius von %1, %2 cm, lässt bei %3 cm fast nichts übrig</translation>
    </message>
    <message>
        <source>%1 gives no known light along its axis</source>
        <translation>%1 gibt entlang der Achse kein bekanntes Licht ab</translation>
    </message>
    <message>
        <source>For %1 lx at %2 cm, %3 needs %4.</source>
        <translation>%3 braucht für %1 lx in %2 cm: %4.</translation>
    </message>
    <message>
        <source>a new 30° spot</source>
        <translation>Ein neuer 30°-Spot</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>a lamp preset needs a light that is on and physical, with no IES profile</source>
        <translation>ein Lampen-Preset braucht ein eingeschaltetes, physikalisches Licht ohne IES-Profil</translation>
    </message>
    <message>
        <source>its exposure adapts, and so has no one EV100</source>
        <translation>die Belichtung passt sich an und hat daher keinen festen EV100</translation>
    </message>
    <message>
        <source>only a light, a volume, a shape or a meter with a target makes a preset</source>
        <translation>nur ein Licht, ein Volume, ein Körper oder ein Sensor mit Ziel ergibt ein Preset</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>Richtwert</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>Leuchtdichte</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>Albedo</translation>
    </message>
    <message>
        <source>%1 lm</source>
        <translation>%1 lm</translation>
    </message>
    <message>
        <source>%1 cd</source>
        <translation>%1 cd</translation>
    </message>
    <message>
        <source>%1° beam</source>
        <translation>%1°-Strahl</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 lx in shade</source>
        <translation>%1 lx im Schatten</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>uniformity %1</source>
        <translation>Gleichmäßigkeit %1</translation>
    </message>
    <message>
        <source>albedo %1</source>
        <translation>Albedo %1</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Add a %1 of %2.</source>
        <translation>%1 mit %2 hinzufügen.</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx, and the sky light gives the rest.</source>
        <translation>Sonne: Intensity %1 lx, den Rest liefert das Himmelslicht.</translation>
    </message>
    <message>
        <source>The lights stay: solve them for %1 lx.</source>
        <translation>Die Lichter bleiben: Lösen Sie sie nach %1 lx.</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2, which keeps a grey card %3 stops dark.</source>
        <translation>%1 Belichtung bei EV100 %2, womit eine Graukarte %3 Blenden zu dunkel bleibt.</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2.</source>
        <translation>%1 Belichtung bei EV100 %2.</translation>
    </message>
    <message>
        <source>Hold the exposure at EV100 %1. A grey card is then middle grey under %2 lx.</source>
        <translation>Belichtung bei EV100 %1 halten. Eine Graukarte ist dann bei %2 lx mittelgrau.</translation>
    </message>
    <message>
        <source>A guide value at second hand: meeting it shows no compliance with any standard.</source>
        <translation>Ein Richtwert aus zweiter Hand: Ihn zu erreichen belegt keine Normkonformität.</translation>
    </message>
    <message>
        <source>a new zone over the work plane</source>
        <translation>eine neue Zone über der Nutzebene</translation>
    </message>
    <message>
        <source>select a shape, a room (for its ceiling) or a captured sky light to give it %1 cd/m²</source>
        <translation>wählen Sie einen Körper, einen Raum (für seine Decke) oder ein erfassendes Himmelslicht aus, um %1 cd/m² zuzuweisen</translation>
    </message>
    <message>
        <source>Give %1 a luminance of %2 cd/m².</source>
        <translation>Für %1 eine Leuchtdichte von %2 cd/m² setzen.</translation>
    </message>
    <message>
        <source>Give %1 an albedo of %2.</source>
        <translation>Für %1 eine Albedo von %2 setzen.</translation>
    </message>
    <message>
        <source>every shape that has none of its own</source>
        <translation>jeden Körper ohne eigenen Wert</translation>
    </message>
    <message>
        <source>To light a subject at %1 cm, a radius of %2 cm keeps %3% of the light.</source>
        <translation>Für ein Motiv in %1 cm erhält ein Radius von %2 cm %3 % des Lichts.</translation>
    </message>
    <message>
        <source>To stop at a wall %1 cm away, %2 cm leaves it only %3%. Not for lighting it.</source>
        <translation>Soll das Licht an einer Wand in %1 cm enden, lassen ihr %2 cm nur %3 %. Nicht zum Beleuchten der Wand.</translation>
    </message>
    <message>
        <source>With exponent falloff the radius shapes the whole curve, so any change shows.</source>
        <translation>Bei Abfall per Exponent formt der Radius die ganze Kurve, jede Änderung ist also sichtbar.</translation>
    </message>
    <message>
        <source>This light gives nothing, so its radius loses nothing.</source>
        <translation>Dieses Licht gibt nichts ab, daher geht durch den Radius nichts verloren.</translation>
    </message>
    <message>
        <source>To lose nothing visible at this exposure (under %1 lx, inferred), %2 cm is the least.</source>
        <translation>Ohne sichtbaren Verlust bei dieser Belichtung (unter %1 lx, abgeleitet) sind %2 cm das Minimum.</translation>
    </message>
    <message>
        <source>%1 is not on lighting channel 0, which meters read</source>
        <translation>%1 liegt nicht auf Lichtkanal 0, den Sensoren messen</translation>
    </message>
    <message>
        <source>%1 casts a shadow on it from %2</source>
        <translation>%1 schattet die Stelle gegen %2 ab</translation>
    </message>
    <message>
        <source>it lies in shadow from %1</source>
        <translation>die Stelle ist gegen %1 abgeschattet</translation>
    </message>
    <message>
        <source>there is no light that may be changed</source>
        <translation>es gibt kein Licht, das geändert werden darf</translation>
    </message>
    <message>
        <source>it is %1 cm from %2, whose radius of %3 cm leaves it %4%. A radius of %5 cm keeps 90%</source>
        <translation>die Stelle ist %1 cm von %2 entfernt, dessen Radius von %3 cm ihr %4 % lässt. Ein Radius von %5 cm erhält 90 %</translation>
    </message>
    <message>
        <source>it faces away from %1, or is only grazed by it</source>
        <translation>die Stelle ist von %1 abgewandt oder wird nur gestreift</translation>
    </message>
    <message>
        <source>it is outside the cone of %1, or at its very edge</source>
        <translation>die Stelle liegt außerhalb des Kegels von %1 oder ganz an dessen Rand</translation>
    </message>
    <message>
        <source>it is outside the beam of %1</source>
        <translation>die Stelle liegt außerhalb des Strahls von %1</translation>
    </message>
    <message>
        <source>Its radius of %1 cm takes over half of its light from %2. A larger radius would need less intensity.</source>
        <translation>Der Radius von %1 cm nimmt über die Hälfte des Lichts auf %2 weg. Ein größerer Radius bräuchte weniger Intensität.</translation>
    </message>
    <message>
        <source>Left out, as what it gives is not known.</source>
        <translation>Ausgelassen, da die Lichtabgabe unbekannt ist.</translation>
    </message>
    <message>
        <source>Best turned off. No EV is dark, so it goes down 20 stops.</source>
        <translation>Am besten ausschalten. Kein EV ist dunkel, daher sinkt es um 20 Blenden.</translation>
    </message>
    <message>
        <source>Best turned off.</source>
        <translation>Am besten ausschalten.</translation>
    </message>
    <message>
        <source>light that is not being solved already gives it %1 lx</source>
        <translation>Licht, das nicht mitgelöst wird, liefert dort bereits %1 lx</translation>
    </message>
    <message>
        <source>no one factor suits both it and the other targets</source>
        <translation>kein einzelner Faktor passt zugleich zu diesem und den anderen Zielen</translation>
    </message>
    <message>
        <source>its lights also fall on other targets, which need them otherwise</source>
        <translation>die Lichter treffen auch andere Ziele, die andere Werte brauchen</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>Verfehlt: %1.</translation>
    </message>
    <message>
        <source>no meter or zone has a target</source>
        <translation>kein Sensor und keine Zone hat ein Ziel</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Set %1 lights to %2 each</source>
        <translation>%1 Lichter auf je %2 setzen</translation>
    </message>
    <message>
        <source>Scale %1 lights by %2</source>
        <translation>%1 Lichter mit %2 skalieren</translation>
    </message>
    <message>
        <source>Change %1 lights</source>
        <translation>%1 Lichter ändern</translation>
    </message>
    <message>
        <source>Out of reach: %1 on %2, where %3 lx falls now, as %4.</source>
        <translation>Unerreichbar: %1 auf %2, wo jetzt %3 lx ankommen. Grund: %4.</translation>
    </message>
    <message>
        <source>Nothing to change: %1 has %2 lx.</source>
        <translation>Nichts zu ändern: %1 hat %2 lx.</translation>
    </message>
    <message>
        <source>Nothing to change: %1 of %2 targets are met.</source>
        <translation>Nichts zu ändern: %1 von %2 Zielen sind erreicht.</translation>
    </message>
    <message>
        <source>%1 for %2 on %3, now %4 lx.</source>
        <translation>%1, für %2 auf %3, derzeit %4 lx.</translation>
    </message>
    <message>
        <source>%1 to meet all %2 targets.</source>
        <translation>%1, um alle %2 Ziele zu erreichen.</translation>
    </message>
    <message>
        <source>%1 to come closest: %2 of %3 targets are still missed, the worst by %4%.</source>
        <translation>%1, um möglichst nah zu kommen: %2 von %3 Zielen bleiben verfehlt, schlimmstenfalls um %4 %.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>a target cannot be below 0 lx</source>
        <translation>ein Ziel kann nicht unter 0 lx liegen</translation>
    </message>
    <message>
        <source>the work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>at least %1 lx</source>
        <translation>mindestens %1 lx</translation>
    </message>
    <message>
        <source>at most %1 lx</source>
        <translation>höchstens %1 lx</translation>
    </message>
    <message>
        <source>Direct light only: no shadows, no bounce</source>
        <translation>Nur direktes Licht: keine Schatten, kein indirektes Licht</translation>
    </message>
    <message>
        <source>Direct light with shadows, no bounce</source>
        <translation>Direktes Licht mit Schatten, kein indirektes Licht</translation>
    </message>
    <message>
        <source>Shadows and physical bounce, which only approximates Lumen</source>
        <translation>Schatten und physikalisches indirektes Licht, das Lumen nur annähert</translation>
    </message>
    <message>
        <source>No shadows, but physical bounce, which only approximates Lumen</source>
        <translation>Keine Schatten, aber physikalisches indirektes Licht, das Lumen nur annähert</translation>
    </message>
    <message>
        <source>%1; emissive surfaces included</source>
        <translation>%1; samt leuchtenden Flächen</translation>
    </message>
    <message>
        <source>%1; lights off channel 0, which meters do not see: %2</source>
        <translation>%1; Lichter außerhalb von Kanal 0, für Sensoren unsichtbar: %2</translation>
    </message>
    <message>
        <source>%1; non-physical lights: %2</source>
        <translation>%1; unphysikalische Lichter: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>its packed numbers are damaged</source>
        <translation>die gepackten Zahlen sind beschädigt</translation>
    </message>
    <message>
        <source>expected a mesh as it was read, with no glow</source>
        <translation>erwartet wird ein unverändertes Mesh, das nicht leuchtet</translation>
    </message>
    <message>
        <source>Left out: it has become another kind of light. Delete it in the editor, and paste this one.</source>
        <translation>Ausgelassen: Es ist jetzt eine andere Art von Licht. Löschen Sie es im Editor und fügen Sie dieses ein.</translation>
    </message>
    <message>
        <source>Its move is left out: its level is placed more than once. Move it in the editor.</source>
        <translation>Die Verschiebung wird ausgelassen: Sein Level ist mehrfach platziert. Verschieben Sie es im Editor.</translation>
    </message>
    <message>
        <source>Its copies here were changed in different ways, but the editor has only one. The first change is sent.</source>
        <translation>Seine Kopien wurden hier unterschiedlich geändert, im Editor gibt es aber nur eine. Die erste Änderung wird gesendet.</translation>
    </message>
    <message>
        <source>It is here more than once, but is one actor in the editor. The change goes to every copy.</source>
        <translation>Hier kommt es mehrfach vor, im Editor ist es aber ein Actor. Die Änderung gilt für jede Kopie.</translation>
    </message>
    <message>
        <source>this is none of the formats that Luxbench reads (%1): it starts with &quot;%2&quot;</source>
        <translation>dies ist keines der Formate, die Luxbench liest (%1): Es beginnt mit „%2“</translation>
    </message>
    <message>
        <source>Its Unreal project is no longer at %1. Everything is shown as it was saved.</source>
        <translation>Das zugehörige Unreal-Projekt liegt nicht mehr unter %1. Alles wird so gezeigt, wie es gespeichert wurde.</translation>
    </message>
    <message>
        <source>Meshes that are not in %1: %2. They are shown as they were saved.</source>
        <translation>Meshes, die in %1 fehlen: %2. Sie werden so gezeigt, wie sie gespeichert wurden.</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, from the Sky Atmosphere. That is about 10% from the engine, and leaves out clouds and fog.</source>
        <translation>Gibt %1 lx auf freiem, ebenem Boden, aus der Sky Atmosphere. Das weicht etwa 10% von der Engine ab und lässt Wolken und Nebel weg.</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground.</source>
        <translation>Gibt %1 lx auf freiem, ebenem Boden.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>versteckt</translation>
    </message>
    <message>
        <source>Gives nothing: its actor is hidden in the game. The editor still shows its light (inferred).</source>
        <translation>Gibt nichts: Sein Actor ist im Spiel versteckt. Der Editor zeigt sein Licht weiter (abgeleitet).</translation>
    </message>
    <message>
        <source>Diffuse Scale</source>
        <translation>Diffuse Scale</translation>
    </message>
    <message>
        <source>Its lux is multiplied by its Diffuse Scale of %1.</source>
        <translation>Seine Lux werden mit seiner Diffuse Scale von %1 multipliziert.</translation>
    </message>
    <message>
        <source>IES not loaded</source>
        <translation>IES nicht geladen</translation>
    </message>
    <message>
        <source>light function</source>
        <translation>Light Function</translation>
    </message>
    <message>
        <source>stock values</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>What the level does not save is taken from the stock %1.</source>
        <translation>Was das Level nicht speichert, stammt vom Standard-%1.</translation>
    </message>
    <message>
        <source>turn inferred</source>
        <translation>Drehung abgeleitet</translation>
    </message>
    <message>
        <source>The middle of %1 is taken to face +X. That is inferred; level ground does not depend on it.</source>
        <translation>Die Mitte von %1 zeigt angenommen nach +X. Das ist abgeleitet; ebener Boden hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Not evaluated, though it can change the result: %1.</source>
        <translation>Nicht ausgewertet, kann aber das Ergebnis ändern: %1.</translation>
    </message>
    <message>
        <source>not the one that acts</source>
        <translation>nicht das wirksame</translation>
    </message>
    <message>
        <source>Gives nothing: only one %1 acts, and that is taken to be the last.</source>
        <translation>Gibt nichts: Nur ein %1 wirkt, angenommen das letzte.</translation>
    </message>
    <message>
        <source>not all evaluated</source>
        <translation>nicht alles ausgewertet</translation>
    </message>
    <message>
        <source>r.ExposureOffset is added to the compensation. It is a cheat variable, so a shipped game may ignore it.</source>
        <translation>r.ExposureOffset wird zur Korrektur addiert. Es ist eine Cheat-Variable, ein ausgeliefertes Spiel kann sie also ignorieren.</translation>
    </message>
    <message>
        <source>W/m², Standard</source>
        <translation>W/m², Standard</translation>
    </message>
    <message>
        <source>W, Standard</source>
        <translation>W, Standard</translation>
    </message>
    <message>
        <source>W/m², Unitless</source>
        <translation>W/m², Unitless</translation>
    </message>
    <message>
        <source>W, Unitless</source>
        <translation>W, Unitless</translation>
    </message>
    <message>
        <source>lm, Reflector on</source>
        <translation>lm, Reflector an</translation>
    </message>
    <message>
        <source>lm, Reflector off</source>
        <translation>lm, Reflector aus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that this system knows, such as CP932, GBK or CP1251</source>
        <translation>„%1“ ist keine Kodierung, die dieses System kennt, wie CP932, GBK oder CP1251</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1. If its letters look wrong, choose another in File &gt; Text encoding, or with --encoding.</source>
        <translation>Der Text ist nicht Unicode und wurde als %1 gelesen. Sehen die Buchstaben falsch aus, wählen Sie eine andere unter Datei &gt; Textkodierung oder mit --encoding.</translation>
    </message>
    <message>
        <source>this is not text in the encoding %1</source>
        <translation>dies ist kein Text in der Kodierung %1</translation>
    </message>
    <message>
        <source>this is a workbook or an archive, not text. Save it as CSV, or unpack it</source>
        <translation>dies ist eine Arbeitsmappe oder ein Archiv, kein Text. Speichern Sie es als CSV oder entpacken Sie es</translation>
    </message>
    <message>
        <source>a picture of the whole sky is twice as wide as high, and this is %1 by %2</source>
        <translation>ein Bild des ganzen Himmels ist doppelt so breit wie hoch, dieses ist %1 mal %2</translation>
    </message>
    <message>
        <source>%1 and the curve %2</source>
        <translation>%1 und die Kurve %2</translation>
    </message>
    <message>
        <source>it was saved before Unreal 4.14</source>
        <translation>es wurde vor Unreal 4.14 gespeichert</translation>
    </message>
    <message>
        <source>its package holds no such curve</source>
        <translation>sein Paket enthält keine solche Kurve</translation>
    </message>
    <message>
        <source>it has weighted tangents, or goes on past its ends</source>
        <translation>sie hat gewichtete Tangenten oder läuft über ihre Enden hinaus</translation>
    </message>
    <message>
        <source>its compressed data is broken</source>
        <translation>seine komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>it is compressed with %1, which Luxbench cannot unpack</source>
        <translation>es ist mit %1 komprimiert, was Luxbench nicht entpacken kann</translation>
    </message>
    <message>
        <source>it lists no triangles</source>
        <translation>es enthält keine Dreiecke</translation>
    </message>
    <message>
        <source>its data would unpack to %1 MiB, which is too much</source>
        <translation>seine Daten ergäben entpackt %1 MiB, das ist zu viel</translation>
    </message>
    <message>
        <source>its data is virtualised or in a .upayload file, and not in the package</source>
        <translation>seine Daten sind virtualisiert oder in einer .upayload-Datei, nicht im Paket</translation>
    </message>
    <message>
        <source>it holds no source mesh</source>
        <translation>es enthält kein Quell-Mesh</translation>
    </message>
    <message>
        <source>its package holds no such mesh</source>
        <translation>sein Paket enthält kein solches Mesh</translation>
    </message>
    <message>
        <source>its pixels are stored as %1, which Luxbench cannot read</source>
        <translation>seine Pixel sind als %1 gespeichert, was Luxbench nicht lesen kann</translation>
    </message>
    <message>
        <source>its package holds no such cubemap</source>
        <translation>sein Paket enthält keine solche Cubemap</translation>
    </message>
    <message>
        <source>it has six faces, whose order is not known</source>
        <translation>sie hat sechs Flächen, deren Reihenfolge nicht bekannt ist</translation>
    </message>
    <message>
        <source>its package holds no such IES profile</source>
        <translation>sein Paket enthält kein solches IES-Profil</translation>
    </message>
    <message>
        <source>It is made Static, as a Static light needs. The actor then cannot move.</source>
        <translation>Es wird Static, wie ein Static-Licht es braucht. Der Actor kann sich dann nicht bewegen.</translation>
    </message>
    <message>
        <source>the type must be point, spot, rect, directional or sky, or a lamp such as downlight, panel, tube or pendant, not &quot;%1&quot;</source>
        <translation>der Typ muss point, spot, rect, directional oder sky sein, oder eine Leuchte wie downlight, panel, tube oder pendant, nicht „%1“</translation>
    </message>
    <message>
        <source>Its beam angle is not used: it is no spot, or has an Outer Cone Angle.</source>
        <translation>Sein Abstrahlwinkel wird nicht benutzt: Es ist kein Spot oder hat einen Outer Cone Angle.</translation>
    </message>
    <message>
        <source>Its figures are taken as a maker&apos;s, so it has the candelas at which Unreal gives that light.</source>
        <translation>Seine Werte gelten als Herstellerangaben, es hat also die Candela, bei denen Unreal dieses Licht gibt.</translation>
    </message>
    <message>
        <source>The new file lacks what these columns said: %1.</source>
        <translation>Der neuen Datei fehlt, was diese Spalten sagten: %1.</translation>
    </message>
    <message>
        <source>The new file lacks the titles, notes and totals on these lines: %1.</source>
        <translation>Der neuen Datei fehlen die Titel, Notizen und Summen dieser Zeilen: %1.</translation>
    </message>
    <message>
        <source>it has no number, but the other coordinates do; write 0 if that is meant</source>
        <translation>sie hat keine Zahl, die anderen Koordinaten aber schon; schreiben Sie 0, wenn das gemeint ist</translation>
    </message>
    <message>
        <source>Left out: its quantity is 0.</source>
        <translation>Weggelassen: Die Anzahl ist 0.</translation>
    </message>
    <message>
        <source>Its quantity gave that many lights, all on one spot: move them apart.</source>
        <translation>Die Anzahl ergab so viele Lichter, alle an einer Stelle: Verteilen Sie sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of lamps</source>
        <translation>„%1“ ist keine Anzahl von Leuchten</translation>
    </message>
    <message>
        <source>Its negative %1 is written as 0.</source>
        <translation>Sein negativer Wert für %1 wird als 0 geschrieben.</translation>
    </message>
    <message>
        <source>it is not a whole PNG or JPEG of up to %1 pixels a side</source>
        <translation>es ist kein vollständiges PNG oder JPEG mit bis zu %1 Pixeln Seitenlänge</translation>
    </message>
    <message>
        <source>it requires the extension %1, which Luxbench cannot read and which could change the light: export it again without that</source>
        <translation>es verlangt die Erweiterung %1, die Luxbench nicht lesen kann und die das Licht ändern könnte: Exportieren Sie es ohne sie</translation>
    </message>
    <message>
        <source>Extensions that were not read: %1.</source>
        <translation>Nicht gelesene Erweiterungen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain file beside the model</source>
        <translation>„%1“ ist keine einfache Datei neben dem Modell</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from its folder</source>
        <translation>„%1“ fehlt in seinem Ordner</translation>
    </message>
    <message>
        <source>It has an IES light and a plain one. Only the IES light is read.</source>
        <translation>Es hat ein IES-Licht und ein einfaches. Nur das IES-Licht wird gelesen.</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux, but Unreal&apos;s exporter may write a light&apos;s number without converting its unit. Take the lights from the level itself, and only the shapes from this file.</source>
        <translation>Intensitäten werden als Candela und Lux gelesen, doch Unreals Exporter schreibt die Zahl eines Lichts vielleicht, ohne die Einheit umzurechnen. Nehmen Sie die Lichter aus dem Level selbst und nur die Formen aus dieser Datei.</translation>
    </message>
    <message>
        <source>It gives no colour. The default albedo applies.</source>
        <translation>Es nennt keine Farbe. Die Standard-Albedo gilt.</translation>
    </message>
    <message>
        <source>Its triangles that are mostly clear cast no shadow.</source>
        <translation>Seine überwiegend klaren Dreiecke werfen keinen Schatten.</translation>
    </message>
    <message>
        <source>Its texture may be clear in places, but counts as solid: %1.</source>
        <translation>Seine Textur kann stellenweise klar sein, gilt aber als massiv: %1.</translation>
    </message>
    <message>
        <source>It is hidden in the file, so Visible is off.</source>
        <translation>Es ist in der Datei versteckt, daher ist Visible aus.</translation>
    </message>
    <message>
        <source>It is large, hollow and unlit, so it is taken for a sky dome and casts no shadow.</source>
        <translation>Es ist groß, hohl und unbeleuchtet, gilt also als Himmelskuppel und wirft keinen Schatten.</translation>
    </message>
    <message>
        <source>Its masked material is written as opaque.</source>
        <translation>Sein maskiertes Material wird als undurchsichtig geschrieben.</translation>
    </message>
    <message>
        <source>this is not an HDR or EXR picture that Luxbench can read</source>
        <translation>dies ist kein HDR- oder EXR-Bild, das Luxbench lesen kann</translation>
    </message>
    <message>
        <source>Its ballast-lamp factor of %1 is not applied. With that ballast, the lamp gives that share of the table&apos;s light.</source>
        <translation>Sein Vorschaltgerät-Lampen-Faktor von %1 wird nicht angewandt. Mit diesem Vorschaltgerät gibt die Lampe diesen Anteil des Tabellenlichts.</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>diese Auswahl gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such place or time</source>
        <translation>diesen Ort oder diese Zeit gibt es nicht</translation>
    </message>
    <message>
        <source>its data does not have the layout of its version</source>
        <translation>seine Daten haben nicht den Aufbau ihrer Version</translation>
    </message>
    <message>
        <source>its package version (%1, %2, %3) is unknown; Luxbench reads those from Unreal 4.5 to 5.8</source>
        <translation>die Paketversion (%1, %2, %3) ist unbekannt; Luxbench liest die von Unreal 4.5 bis 5.8</translation>
    </message>
    <message>
        <source>Lines that are not points were passed over: %1.</source>
        <translation>Zeilen, die keine Punkte sind, wurden übergangen: %1.</translation>
    </message>
    <message>
        <source>Left out, as the editor would undo part of the change. %1</source>
        <translation>Weggelassen, da der Editor einen Teil der Änderung zurücknehmen würde. %1</translation>
    </message>
    <message>
        <source>Luxbench cannot open this file again, since %1. A project file can hold it.</source>
        <translation>Luxbench kann diese Datei nicht wieder öffnen, denn %1. Eine Projektdatei kann es aufnehmen.</translation>
    </message>
    <message>
        <source>this is from Unreal Engine 3 (UDK), whose lights have other properties and no units. Luxbench reads Unreal Engine 4 and 5</source>
        <translation>dies stammt aus Unreal Engine 3 (UDK), deren Lichter andere Eigenschaften und keine Einheiten haben. Luxbench liest Unreal Engine 4 und 5</translation>
    </message>
    <message>
        <source>The new file lacks these actors: %1.</source>
        <translation>Der neuen Datei fehlen diese Actors: %1.</translation>
    </message>
    <message>
        <source>The new file lacks these lines: %1.</source>
        <translation>Der neuen Datei fehlen diese Zeilen: %1.</translation>
    </message>
    <message>
        <source>The new file lacks the level&apos;s name.</source>
        <translation>Der neuen Datei fehlt der Name des Levels.</translation>
    </message>
    <message>
        <source>The new file lacks the lines that were passed over.</source>
        <translation>Der neuen Datei fehlen die übergangenen Zeilen.</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; must be a multicast or loopback address with a port, such as %2</source>
        <translation>die Gruppe „%1“ muss eine Multicast- oder Loopback-Adresse mit Port sein, wie %2</translation>
    </message>
    <message>
        <source>the bind address &quot;%1&quot; must be 127.0.0.1 or 0.0.0.0</source>
        <translation>die Bind-Adresse „%1“ muss 127.0.0.1 oder 0.0.0.0 sein</translation>
    </message>
    <message>
        <source>the editor&apos;s level has no Movable or Stationary light to check</source>
        <translation>das Level des Editors hat kein Movable- oder Stationary-Licht zum Prüfen</translation>
    </message>
    <message>
        <source>Our figures use %1.</source>
        <translation>Unsere Werte verwenden %1.</translation>
    </message>
    <message>
        <source>Static lights are not in our figures. Until they are baked, they are in the editor&apos;s.</source>
        <translation>Static-Lichter sind nicht in unseren Werten. Bis sie gebacken sind, sind sie in denen des Editors.</translation>
    </message>
    <message>
        <source>No card was measured.</source>
        <translation>Keine Karte wurde gemessen.</translation>
    </message>
    <message>
        <source>A card of known brightness read wrongly, so no figure of the editor&apos;s is shown. Its shaders may still be compiling: try again in a minute.</source>
        <translation>Eine Karte bekannter Helligkeit wurde falsch gelesen, daher wird kein Wert des Editors gezeigt. Vielleicht kompilieren seine Shader noch: Versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>Cards on which the editor and Luxbench agree within %1%: %2 of %3.</source>
        <translation>Karten, bei denen Editor und Luxbench bis auf %1% übereinstimmen: %2 von %3.</translation>
    </message>
    <message>
        <source>cannot write in the folder for temporary files</source>
        <translation>in den Ordner für temporäre Dateien kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>The editor&apos;s export leaves out this light, so it is as it was last saved.</source>
        <translation>Der Export des Editors lässt dieses Licht aus, es ist also wie zuletzt gespeichert.</translation>
    </message>
    <message>
        <source>it is not the message that was expected</source>
        <translation>es ist nicht die erwartete Nachricht</translation>
    </message>
    <message>
        <source>the editor&apos;s answer cannot be used: %1</source>
        <translation>die Antwort des Editors ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>it came from another program than the editor that was chosen</source>
        <translation>sie kam von einem anderen Programm als dem gewählten Editor</translation>
    </message>
    <message>
        <source>it is longer than %1 MB</source>
        <translation>sie ist länger als %1 MB</translation>
    </message>
    <message>
        <source>nothing is selected in the editor</source>
        <translation>im Editor ist nichts ausgewählt</translation>
    </message>
    <message>
        <source>Foliage, landscape, BSP, the meshes of sublevels and unloaded actors are as they were last saved.</source>
        <translation>Foliage, Landscape, BSP, die Meshes von Sublevels und nicht geladene Actors sind wie zuletzt gespeichert.</translation>
    </message>
    <message>
        <source>The editor&apos;s project was not found, so its meshes and settings are not known.</source>
        <translation>Das Projekt des Editors wurde nicht gefunden, seine Meshes und Einstellungen sind also unbekannt.</translation>
    </message>
    <message>
        <source>The link does not send rooms. Copy it for Unreal.</source>
        <translation>Die Verbindung sendet keine Räume. Kopieren Sie ihn für Unreal.</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>Es gibt nichts zu senden.</translation>
    </message>
    <message>
        <source>Changes that held in the editor: %1 of %2.</source>
        <translation>Änderungen, die im Editor gehalten haben: %1 von %2.</translation>
    </message>
    <message>
        <source>Changed in the editor meanwhile, and left alone: %1</source>
        <translation>Inzwischen im Editor geändert und belassen: %1</translation>
    </message>
    <message>
        <source>Left as it was: %1</source>
        <translation>Belassen, wie es war: %1</translation>
    </message>
    <message>
        <source>Half changed, so press Undo in the editor: %1</source>
        <translation>Halb geändert, drücken Sie also im Editor Rückgängig: %1</translation>
    </message>
    <message>
        <source>%1. Some changes may have gone in: pull the level to see. They are not sent again</source>
        <translation>%1. Manche Änderungen sind vielleicht angekommen: Holen Sie das Level, um nachzusehen. Sie werden nicht erneut gesendet</translation>
    </message>
    <message>
        <source>%1. Nothing was changed in the editor</source>
        <translation>%1. Im Editor wurde nichts geändert</translation>
    </message>
    <message>
        <source>cannot use the group %1 on %2 (%3)</source>
        <translation>die Gruppe %1 ist auf %2 nicht nutzbar (%3)</translation>
    </message>
    <message>
        <source>the editor did not answer within %1 s</source>
        <translation>der Editor hat nicht innerhalb von %1 s geantwortet</translation>
    </message>
    <message>
        <source>the connection is lost: the editor was closed, or another program connected to it</source>
        <translation>die Verbindung ist verloren: Der Editor wurde geschlossen, oder ein anderes Programm hat sich mit ihm verbunden</translation>
    </message>
    <message>
        <source>In the editor, enable the Python Editor Script Plugin. Then tick Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution. If it is ticked, tick it off and on, or restart the editor.</source>
        <translation>Aktivieren Sie im Editor das Python Editor Script Plugin. Setzen Sie dann Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution. Ist es gesetzt, schalten Sie es aus und ein oder starten Sie den Editor neu.</translation>
    </message>
    <message>
        <source>Its Multicast Group Endpoint and Multicast Bind Address must be the same as here: %1 and %2. Up to Unreal 5.2, and on Linux and macOS, try 0.0.0.0 on both sides.</source>
        <translation>Seine Multicast Group Endpoint und Multicast Bind Address müssen dieselben sein wie hier: %1 und %2. Bis Unreal 5.2 sowie unter Linux und macOS versuchen Sie 0.0.0.0 auf beiden Seiten.</translation>
    </message>
    <message>
        <source>A firewall, a VPN or another program on port %1 can also hide the editor.</source>
        <translation>Auch eine Firewall, ein VPN oder ein anderes Programm auf Port %1 kann den Editor verbergen.</translation>
    </message>
    <message>
        <source>Remote Execution has no password: any program on this computer can then run Python in the editor, and with 0.0.0.0 any on your network.</source>
        <translation>Remote Execution hat kein Passwort: Jedes Programm auf diesem Rechner kann dann Python im Editor ausführen, mit 0.0.0.0 jedes in Ihrem Netz.</translation>
    </message>
    <message>
        <source>The link has met only a stand-in for the editor, never Unreal itself.</source>
        <translation>Die Verbindung wurde nur mit einem Ersatz für den Editor erprobt, nie mit Unreal selbst.</translation>
    </message>
    <message>
        <source>the editor&apos;s Python failed: %1</source>
        <translation>das Python des Editors ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1; not in the picture: %2</source>
        <translation>%1; nicht im Bild: %2</translation>
    </message>
    <message>
        <source>This material was not read, so it is opaque and has the default albedo: %1.</source>
        <translation>Dieses Material wurde nicht gelesen, es ist also undurchsichtig und hat die Standard-Albedo: %1.</translation>
    </message>
    <message>
        <source>this is not an engine&apos;s Engine folder, which has Content in it</source>
        <translation>dies ist nicht der Engine-Ordner einer Engine, der Content enthält</translation>
    </message>
    <message>
        <source>Left out: the level has over %1 instances.</source>
        <translation>Weggelassen: Das Level hat über %1 Instanzen.</translation>
    </message>
    <message>
        <source>These layers are off, and were left out: %1.</source>
        <translation>Diese Ebenen sind aus und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The level has no layer %1.</source>
        <translation>Das Level hat keine Ebene %1.</translation>
    </message>
    <message>
        <source>Read as a level instance. How it is placed is inferred.</source>
        <translation>Als Level-Instanz gelesen. Ihre Platzierung ist abgeleitet.</translation>
    </message>
    <message>
        <source>Saved before Unreal 4.25, which changes such a volume&apos;s exposure on loading. Only part of that rule is known, so it may be a stop off.</source>
        <translation>Vor Unreal 4.25 gespeichert, das die Belichtung eines solchen Volumes beim Laden ändert. Diese Regel ist nur teilweise bekannt, es kann also eine Blende abweichen.</translation>
    </message>
    <message>
        <source>%1 was not read: %2.</source>
        <translation>%1 wurde nicht gelesen: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>The new file lacks the numbers that were out of range.</source>
        <translation>Der neuen Datei fehlen die Zahlen, die außerhalb des Bereichs lagen.</translation>
    </message>
    <message>
        <source>The new file is no longer the scene that was read from it.</source>
        <translation>Die neue Datei ist nicht mehr die Szene, die aus ihr gelesen wurde.</translation>
    </message>
    <message>
        <source>The new file lacks any textures, colours of materials, animation and groups that the model had.</source>
        <translation>Der neuen Datei fehlen Texturen, Materialfarben, Animation und Gruppen des Modells.</translation>
    </message>
    <message>
        <source>The new file lacks the right letters, if the encoding was not the one assumed.</source>
        <translation>Der neuen Datei fehlen die richtigen Buchstaben, falls die Kodierung nicht die angenommene war.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The level has another %1 (%2), and only one acts. Keep one of them.</source>
        <translation>Das Level hat ein weiteres %1 (%2), und nur eines wirkt. Behalten Sie eines.</translation>
    </message>
    <message>
        <source>Two sky lights or atmospheres</source>
        <translation>Zwei Sky Lights oder Atmosphären</translation>
    </message>
    <message>
        <source>The construction script of %1 sets %2.</source>
        <translation>Das Construction Script von %1 setzt %2.</translation>
    </message>
    <message>
        <source>Open the Blueprint %1, and make its construction script set %3 of %2 to %4. Actors that need this: %5.</source>
        <translation>Öffnen Sie den Blueprint %1 und lassen Sie sein Construction Script %3 von %2 auf %4 setzen. Betroffene Actors: %5.</translation>
    </message>
    <message>
        <source>Better change the Blueprint %1: select %2, and set %3 to %4. %5 of its actors get this same value.</source>
        <translation>Ändern Sie besser den Blueprint %1: Wählen Sie %2 und setzen Sie %3 auf %4. %5 seiner Actors bekommen denselben Wert.</translation>
    </message>
    <message>
        <source>%1 of %2 lights</source>
        <translation>%1 von %2 Lichtern</translation>
    </message>
    <message>
        <source>%1 of %2 meshes, %3</source>
        <translation>%1 von %2 Meshes, %3</translation>
    </message>
    <message>
        <source>Lights whose brightness is not known</source>
        <translation>Lichter mit unbekannter Helligkeit</translation>
    </message>
    <message>
        <source>Left out on purpose: %1</source>
        <translation>Absichtlich weggelassen: %1</translation>
    </message>
    <message>
        <source>Meshes: %1</source>
        <translation>Meshes: %1</translation>
    </message>
    <message>
        <source>Materials whose colour is guessed from a thumbnail</source>
        <translation>Materialien, deren Farbe aus einem Vorschaubild geschätzt ist</translation>
    </message>
    <message>
        <source>Materials with no known colour, which take the default albedo</source>
        <translation>Materialien ohne bekannte Farbe, mit der Standard-Albedo</translation>
    </message>
    <message>
        <source>Masked materials, taken to let %1% of the light through</source>
        <translation>Maskierte Materialien, die angenommen %1% des Lichts durchlassen</translation>
    </message>
    <message>
        <source>Set in the level, and not evaluated</source>
        <translation>Im Level gesetzt, nicht ausgewertet</translation>
    </message>
    <message>
        <source>expected LABEL.Property=Value</source>
        <translation>erwartet wurde LABEL.Property=Value</translation>
    </message>
    <message>
        <source>no actor is labelled &quot;%1&quot;</source>
        <translation>kein Actor heißt „%1“</translation>
    </message>
    <message>
        <source>It has this scene&apos;s lights, which would count twice, so only its shapes came in. Left out: %1.</source>
        <translation>Es enthält die Lichter dieser Szene, die doppelt zählen würden, daher kamen nur seine Formen herein. Weggelassen: %1.</translation>
    </message>
    <message>
        <source>Left out, as the scene has the same on that spot: %1.</source>
        <translation>Weggelassen, da die Szene an dieser Stelle dasselbe hat: %1.</translation>
    </message>
    <message>
        <source>More of it brightens the sky, and leaves the sun alone.</source>
        <translation>Mehr davon hellt den Himmel auf und lässt die Sonne unverändert.</translation>
    </message>
    <message>
        <source>The planet&apos;s colour, which it throws back into the sky.</source>
        <translation>Die Farbe des Planeten, die er in den Himmel zurückwirft.</translation>
    </message>
    <message>
        <source>Near 1, haze makes a tight glow around the sun.</source>
        <translation>Nahe 1 macht Dunst einen engen Schein um die Sonne.</translation>
    </message>
    <message>
        <source>Multiplies the sky, and leaves the sun alone.</source>
        <translation>Multipliziert den Himmel und lässt die Sonne unverändert.</translation>
    </message>
    <message>
        <source>A limit of the lens. The current value is kept within it.</source>
        <translation>Eine Grenze des Objektivs. Der aktuelle Wert bleibt innerhalb.</translation>
    </message>
    <message>
        <source>Captures the level&apos;s own sky every frame. Luxbench can see only a Sky Atmosphere.</source>
        <translation>Erfasst in jedem Frame den Himmel des Levels. Luxbench sieht nur eine Sky Atmosphere.</translation>
    </message>
    <message>
        <source>It is read from the project. You can also drop its .hdr or .exr file on the window.</source>
        <translation>Sie wird aus dem Projekt gelesen. Sie können auch ihre .hdr- oder .exr-Datei auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>The lower half shows this in place of black, in cd/m² at Intensity 1.</source>
        <translation>Die untere Hälfte zeigt dies statt Schwarz, in cd/m² bei Intensity 1.</translation>
    </message>
    <message>
        <source>Turns the cubemap. Which way it faces, and turns, is inferred.</source>
        <translation>Dreht die Cubemap. Wohin sie zeigt und sich dreht, ist abgeleitet.</translation>
    </message>
    <message>
        <source>Multiplies this light&apos;s bounce, and leaves its direct light alone.</source>
        <translation>Multipliziert das indirekte Licht dieses Lichts und lässt das direkte unverändert.</translation>
    </message>
    <message>
        <source>Multiplies the light on matte surfaces, and so the lux.</source>
        <translation>Multipliziert das Licht auf matten Flächen und damit die Lux.</translation>
    </message>
    <message>
        <source>A camera further off than this does not see the light. 0 is no limit. Meters ignore it.</source>
        <translation>Eine weiter entfernte Kamera sieht das Licht nicht. 0 heißt unbegrenzt. Messgeräte ignorieren es.</translation>
    </message>
    <message>
        <source>The light fades over this much, before Max Draw Distance.</source>
        <translation>Über diese Strecke blendet das Licht vor Max Draw Distance aus.</translation>
    </message>
    <message>
        <source>Its actor is hidden in the game. Untick this to count the light here; Unreal is not changed.</source>
        <translation>Sein Actor ist im Spiel versteckt. Entfernen Sie den Haken, um das Licht hier zu zählen; Unreal bleibt unverändert.</translation>
    </message>
    <message>
        <source>Exposure offset</source>
        <translation>Belichtungsversatz</translation>
    </message>
    <message>
        <source>Forced metering mode</source>
        <translation>Erzwungener Messmodus</translation>
    </message>
    <message>
        <source>Eye adaptation quality</source>
        <translation>Qualität der Adaption</translation>
    </message>
    <message>
        <source>Forward shading</source>
        <translation>Forward Shading</translation>
    </message>
    <message>
        <source>Off, its materials give its colour. Without those, the scene&apos;s default albedo applies: select nothing to set that.</source>
        <translation>Aus geben seine Materialien die Farbe. Ohne sie gilt die Standard-Albedo der Szene: Wählen Sie nichts aus, um sie zu setzen.</translation>
    </message>
    <message>
        <source>An opening</source>
        <translation>Eine Öffnung</translation>
    </message>
    <message>
        <source>A waypoint</source>
        <translation>Ein Wegpunkt</translation>
    </message>
    <message>
        <source>%1 is out of range; the limit is %2</source>
        <translation>%1 liegt außerhalb des Bereichs; die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 was %2, which is out of range, and is now %3.</source>
        <translation>%1 war %2, was außerhalb des Bereichs liegt, und ist jetzt %3.</translation>
    </message>
    <message>
        <source>Light of this temperature shows as white. The picture here only approximates it.</source>
        <translation>Licht dieser Temperatur erscheint weiß. Das Bild hier nähert das nur an.</translation>
    </message>
    <message>
        <source>Color Temperature does the opposite of White Balance: it tints the picture.</source>
        <translation>Color Temperature bewirkt das Gegenteil von White Balance: Es tönt das Bild.</translation>
    </message>
    <message>
        <source>Not read without their Unreal project</source>
        <translation>Ohne ihr Unreal-Projekt nicht gelesen</translation>
    </message>
    <message>
        <source>Set in a Blueprint or C++ class that was not read</source>
        <translation>In einer nicht gelesenen Blueprint- oder C++-Klasse gesetzt</translation>
    </message>
    <message>
        <source>Of a kind that Luxbench does not read</source>
        <translation>Von einer Art, die Luxbench nicht liest</translation>
    </message>
    <message>
        <source>Hidden in the game</source>
        <translation>Im Spiel versteckt</translation>
    </message>
    <message>
        <source>Brushes that a subtractive brush cuts</source>
        <translation>Brushes, die ein subtraktiver Brush schneidet</translation>
    </message>
    <message>
        <source>Attached to an actor that was not read</source>
        <translation>An einem nicht gelesenen Actor befestigt</translation>
    </message>
    <message>
        <source>Not the template&apos;s mesh of that name</source>
        <translation>Nicht das gleichnamige Mesh der Vorlage</translation>
    </message>
    <message>
        <source>Their files are missing from the project</source>
        <translation>Ihre Dateien fehlen im Projekt</translation>
    </message>
    <message>
        <source>Their files are only Git LFS pointers</source>
        <translation>Ihre Dateien sind nur Git-LFS-Zeiger</translation>
    </message>
    <message>
        <source>In the engine or one of its plug-ins, which was not found</source>
        <translation>In der Engine oder einem ihrer Plug-ins, die nicht gefunden wurde</translation>
    </message>
    <message>
        <source>Their data could not be read</source>
        <translation>Ihre Daten konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Spline meshes, which Luxbench does not bend</source>
        <translation>Spline-Meshes, die Luxbench nicht biegt</translation>
    </message>
    <message>
        <source>Skeletal meshes, which Luxbench does not pose</source>
        <translation>Skeletal Meshes, die Luxbench nicht posiert</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
    <message>
        <source>Sky domes</source>
        <translation>Himmelskuppeln</translation>
    </message>
    <message>
        <source>Distant stand-ins (HLOD)</source>
        <translation>Ersatz für die Ferne (HLOD)</translation>
    </message>
    <message>
        <source>Meshes left out: %1. %2: %3.</source>
        <translation>Weggelassene Meshes: %1. %2: %3.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1; a clear sky, about 10% from the engine&apos;s, with no clouds or fog</source>
        <translation>%1; ein klarer Himmel, etwa 10% neben dem der Engine, ohne Wolken und Nebel</translation>
    </message>
    <message>
        <source>%1; not evaluated: %2</source>
        <translation>%1; nicht ausgewertet: %2</translation>
    </message>
    <message>
        <source>A point light of %1 with a radius of %2 cm shows the floor under it as middle grey.</source>
        <translation>Ein Punktlicht mit %1 und %2 cm Radius zeigt den Boden darunter als Mittelgrau.</translation>
    </message>
    <message>
        <source>Give %1 a target of at least %2 lx. Tools &gt; Meet the targets sets the lights for it.</source>
        <translation>%1 ein Ziel von mindestens %2 lx geben. Werkzeuge &gt; Ziele erreichen stellt die Lichter darauf ein.</translation>
    </message>
    <message>
        <source>select a point, spot or rect light</source>
        <translation>wählen Sie ein Punkt-, Spot- oder Rechtecklicht</translation>
    </message>
    <message>
        <source>Make %1 shine as this lamp does.</source>
        <translation>%1 wie diese Lampe leuchten lassen.</translation>
    </message>
    <message>
        <source>No radius can shrink without a loss that shows.</source>
        <translation>Kein Radius lässt sich ohne sichtbaren Verlust verkleinern.</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii to save %2% of the score. No light loses over %3% of its light.</source>
        <translation>%1 der Radien verkleinern spart %2% der Punktzahl. Kein Licht verliert über %3% seines Lichts.</translation>
    </message>
    <message>
        <source>The score counts area, overlap and shadow casters. It is not milliseconds: profile in the editor for those.</source>
        <translation>Die Punktzahl zählt Fläche, Überlappung und Schattenwerfer. Sie ist keine Zeit: Millisekunden misst der Editor.</translation>
    </message>
    <message>
        <source>a subject (no surface is in reach)</source>
        <translation>einem Motiv (keine Fläche in Reichweite)</translation>
    </message>
    <message>
        <source>the room</source>
        <translation>dem Raum</translation>
    </message>
    <message>
        <source>what it lights</source>
        <translation>dem Beleuchteten</translation>
    </message>
    <message>
        <source>Only a point, spot or rect light of known brightness has a radius to recommend.</source>
        <translation>Nur für ein Punkt-, Spot- oder Rechtecklicht bekannter Helligkeit gibt es einen empfohlenen Radius.</translation>
    </message>
    <message>
        <source>It ends at this room&apos;s far wall, which it leaves dark.</source>
        <translation>Es endet an der fernen Wand dieses Raums, die dunkel bleibt.</translation>
    </message>
    <message>
        <source>More would not show at this exposure (inferred).</source>
        <translation>Mehr wäre bei dieser Belichtung nicht zu sehen (abgeleitet).</translation>
    </message>
    <message>
        <source>It is tight, since many lights overlap here.</source>
        <translation>Er ist knapp, da sich hier viele Lichter überlappen.</translation>
    </message>
    <message>
        <source>The far side of the room, at %1 cm, keeps %2%.</source>
        <translation>Die ferne Seite des Raums behält bei %1 cm %2%.</translation>
    </message>
    <message>
        <source>%1 cm keeps %2% of the light on %3, %4 cm away.</source>
        <translation>%1 cm behält %2% des Lichts auf %3, in %4 cm Abstand.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No radius is larger than the recommended one.</source>
        <translation>Kein Radius ist größer als der empfohlene.</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii. No light loses over %2% of its light, and the mean overlap on the work plane goes from %3 to %4.</source>
        <translation>%1 der Radien verkleinern. Kein Licht verliert über %2% seines Lichts, und die mittlere Überlappung auf der Nutzebene geht von %3 auf %4.</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Inferred for Unreal %1: %2.</source>
        <translation>Für Unreal %1 abgeleitet: %2.</translation>
    </message>
    <message>
        <source>a spot with an Outer Cone Angle of %1°</source>
        <translation>einem Spot mit Outer Cone Angle %1°</translation>
    </message>
    <message>
        <source>a rect light</source>
        <translation>einem Rechtecklicht</translation>
    </message>
    <message>
        <source>a point light</source>
        <translation>einem Punktlicht</translation>
    </message>
    <message>
        <source>%1 lx at %2 cm, before the radius dims it</source>
        <translation>%1 lx in %2 cm, bevor der Radius es dämpft</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1 cd gives %2 lx at %3 cm, before the radius dims it</source>
        <translation>%1 cd ergibt %2 lx in %3 cm, bevor der Radius es dämpft</translation>
    </message>
    <message>
        <source>EV100 %1 shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1 zeigt %2 lx als Mittelgrau, mit der Korrektur des Projekts von %3</translation>
    </message>
    <message>
        <source>EV100 %1 (Min and Max Brightness %4) shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1 (Min und Max Brightness %4) zeigt %2 lx als Mittelgrau, mit der Korrektur des Projekts von %3</translation>
    </message>
    <message>
        <source>EV100 %1 has a white point of %2 cd/m². With no compensation, %3 lx shows as middle grey</source>
        <translation>EV100 %1 hat einen Weißpunkt von %2 cd/m². Ohne Korrektur erscheinen %3 lx als Mittelgrau</translation>
    </message>
    <message>
        <source>%1 stops too bright at %2 cm</source>
        <translation>%1 Blenden zu hell bei %2 cm</translation>
    </message>
    <message>
        <source>%1 stops too dark at %2 cm</source>
        <translation>%1 Blenden zu dunkel bei %2 cm</translation>
    </message>
    <message>
        <source>%1; recovers in %2 s.</source>
        <translation>%1; erholt sich in %2 s.</translation>
    </message>
    <message>
        <source>%1; still off after %2 s.</source>
        <translation>%1; nach %2 s noch daneben.</translation>
    </message>
    <message>
        <source>%1 m² at %2 lx, where middle grey is %3 lx</source>
        <translation>%1 m² bei %2 lx; Mittelgrau sind dort %3 lx</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>Zu dunkel</translation>
    </message>
    <message>
        <source>Blown out</source>
        <translation>Ausgebrannt</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>The exposure jumps by %1 stops</source>
        <translation>Die Belichtung springt um %1 Blenden</translation>
    </message>
    <message>
        <source>Some lights are not known, so a dark place may be lit in the editor.</source>
        <translation>Einige Lichter sind unbekannt; eine dunkle Stelle kann im Editor beleuchtet sein.</translation>
    </message>
    <message>
        <source>Bounced light and glowing materials are left out, so a dark place is brighter in the editor.</source>
        <translation>Indirektes Licht und leuchtende Materialien fehlen; eine dunkle Stelle ist im Editor heller.</translation>
    </message>
    <message>
        <source>a look holds only lights, atmospheres and volumes</source>
        <translation>ein Look enthält nur Lichter, Atmosphären und Volumes</translation>
    </message>
    <message>
        <source>this id is taken, or out of order</source>
        <translation>diese ID ist vergeben oder in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>expected two looks or more, and just one of them without actors</source>
        <translation>erwartet: mindestens zwei Looks, genau einer davon ohne Actors</translation>
    </message>
    <message>
        <source>No known light reaches it.</source>
        <translation>Kein bekanntes Licht erreicht sie.</translation>
    </message>
    <message>
        <source>Mean %1 lx, min %2, max %3. X runs right and Y down, in metres. White lines are walls and furniture, and the numbers are those of the lights below.</source>
        <translation>Mittel %1 lx, min. %2, max. %3. X läuft nach rechts, Y nach unten, in Metern. Weiße Linien sind Wände und Möbel, die Nummern die der Lichter unten.</translation>
    </message>
    <message>
        <source>The work plane, at Z %1 cm</source>
        <translation>Die Nutzebene bei Z %1 cm</translation>
    </message>
    <message>
        <source>The floor at Z %1 cm: %2 m²</source>
        <translation>Der Boden bei Z %1 cm: %2 m²</translation>
    </message>
    <message>
        <source>The largest of each kind</source>
        <translation>Die größten jeder Art</translation>
    </message>
    <message>
        <source>Smaller floors that are not shown: %1.</source>
        <translation>Kleinere Böden, nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>%1: EV100 %2</source>
        <translation>%1: EV100 %2</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Matte surfaces, at the exposure that applies there. A dim ambient light keeps unlit forms visible.</source>
        <translation>Matte Flächen, bei der dort geltenden Belichtung. Ein schwaches Umgebungslicht hält unbeleuchtete Formen sichtbar.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Looks</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Reviewed in %1</source>
        <translation>Geprüft in %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Known from the baseline</source>
        <translation>Aus der Baseline bekannt</translation>
    </message>
    <message>
        <source>Seen: %1. Levels read: %2 of %3.</source>
        <translation>Gesehen: %1. Gelesene Level: %2 von %3.</translation>
    </message>
    <message>
        <source>expected error, warning or note</source>
        <translation>erwartet: error, warning oder note</translation>
    </message>
    <message>
        <source>Nothing is ever deleted in the editor. Delete these there: %1.</source>
        <translation>Im Editor wird nie etwas gelöscht. Löschen Sie diese dort: %1.</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>Der Startpunkt des Spielers</translation>
    </message>
    <message>
        <source>%1 (Also in %2.)</source>
        <translation>%1 (Auch in %2.)</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <translation>%1 (%2: %3)</translation>
    </message>
    <message>
        <source>Something does not work as it is set: %1.</source>
        <translation>Etwas wirkt nicht so, wie es eingestellt ist: %1.</translation>
    </message>
    <message>
        <source>Something is likely a mistake: %1.</source>
        <translation>Etwas ist wohl ein Fehler: %1.</translation>
    </message>
    <message>
        <source>Nothing needs fixing in what was seen: %1.</source>
        <translation>Im Gesehenen ist nichts zu beheben: %1.</translation>
    </message>
    <message>
        <source>Levels that could not be read</source>
        <translation>Level, die nicht lesbar waren</translation>
    </message>
    <message>
        <source>Exposure settings in a Blueprint that was not read. The level&apos;s brightness was not judged.</source>
        <translation>Belichtungswerte in einem nicht gelesenen Blueprint. Die Helligkeit des Levels wurde nicht beurteilt.</translation>
    </message>
    <message>
        <source>The floor, or over a tenth of the meshes, is missing. Brightness and radii were not judged.</source>
        <translation>Der Boden oder über ein Zehntel der Meshes fehlt. Helligkeit und Radien wurden nicht beurteilt.</translation>
    </message>
    <message>
        <source>A usual view on the floors, of %1 cd/m²,</source>
        <translation>Eine übliche Ansicht auf den Böden, mit %1 cd/m²,</translation>
    </message>
    <message>
        <source>A usual view in %2, of %1 cd/m²,</source>
        <translation>Eine übliche Ansicht in %2, mit %1 cd/m²,</translation>
    </message>
    <message>
        <source>An equal light stands on the same spot: %1. Together they give %2 times the light, at %2 times the cost.</source>
        <translation>Ein gleiches Licht steht an derselben Stelle: %1. Zusammen geben sie das %2-fache Licht, zu %2-fachen Kosten.</translation>
    </message>
    <message>
        <source>Give one of them all the light, and switch the others off</source>
        <translation>Einem das ganze Licht geben und die anderen ausschalten</translation>
    </message>
    <message>
        <source>Lights on one spot</source>
        <translation>Lichter an einer Stelle</translation>
    </message>
    <message>
        <source>Read the number as Unitless</source>
        <translation>Die Zahl als Unitless lesen</translation>
    </message>
    <message>
        <source>It emits %1 lm: more than any real lamp, and %2 times what a usual light of this level does. Check its number and its unit.</source>
        <translation>Es gibt %1 lm ab: mehr als jede echte Lampe und das %2-fache eines üblichen Lichts dieses Levels. Prüfen Sie Zahl und Einheit.</translation>
    </message>
    <message>
        <source>It emits %1 lm, far more than any real lamp. Check its number and its unit.</source>
        <translation>Es gibt %1 lm ab, weit mehr als jede echte Lampe. Prüfen Sie Zahl und Einheit.</translation>
    </message>
    <message>
        <source>An intensity is not plausible</source>
        <translation>Eine Intensität ist nicht plausibel</translation>
    </message>
    <message>
        <source>It casts no shadows, so it lights %1 m² of floor behind a wall, with up to %2 lx at %3.</source>
        <translation>Es wirft keine Schatten und beleuchtet so %1 m² Boden hinter einer Wand, mit bis zu %2 lx bei %3.</translation>
    </message>
    <message>
        <source>Tick Cast Shadows, which costs a shadow pass</source>
        <translation>Cast Shadows einschalten, was einen Schattendurchgang kostet</translation>
    </message>
    <message>
        <source>A light shines through a wall</source>
        <translation>Ein Licht scheint durch eine Wand</translation>
    </message>
    <message>
        <source>Set the radius to %1 cm</source>
        <translation>Den Radius auf %1 cm setzen</translation>
    </message>
    <message>
        <source>It is shut in by %1 and casts shadows, so none of its light gets out. Move it, or untick Cast Shadow on that mesh.</source>
        <translation>Es ist von %1 umschlossen und wirft Schatten, daher dringt kein Licht heraus. Verschieben Sie es, oder schalten Sie Cast Shadow an diesem Mesh aus.</translation>
    </message>
    <message>
        <source>A light is sealed inside geometry</source>
        <translation>Ein Licht ist in Geometrie eingeschlossen</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows as it does now.</source>
        <translation>Das Mittel des Bodens erscheint wie jetzt.</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows %1 stops from how it does now.</source>
        <translation>Das Mittel des Bodens erscheint um %1 Blenden anders als jetzt.</translation>
    </message>
    <message>
        <source>%1 The mean overlap goes from %2 to %3 lights.</source>
        <translation>%1 Die mittlere Überlappung geht von %2 auf %3 Lichter.</translation>
    </message>
    <message>
        <source>No fix is offered, since the plain one would cause this: %1.</source>
        <translation>Es wird keine Korrektur angeboten, da die einfache dies auslösen würde: %1.</translation>
    </message>
    <message>
        <source>the scene has no looks</source>
        <translation>die Szene hat keine Looks</translation>
    </message>
    <message>
        <source>there is no look &quot;%1&quot;. The scene has %2</source>
        <translation>es gibt keinen Look &quot;%1&quot;. Die Szene hat %2</translation>
    </message>
    <message>
        <source>What Tools &gt; Meet the targets should make it read.</source>
        <translation>Was er nach Werkzeuge &gt; Ziele erreichen anzeigen soll.</translation>
    </message>
    <message>
        <source>Nothing here casts a shadow or bounces light</source>
        <translation>Hier wirft nichts Schatten oder Licht zurück</translation>
    </message>
    <message>
        <source>%1: EV100 %2. Nothing is lit, so it is shown as clay</source>
        <translation>%1: EV100 %2. Nichts ist beleuchtet, daher als Tonmodell</translation>
    </message>
    <message>
        <source>The same values through %1.</source>
        <translation>Dieselben Werte durch %1.</translation>
    </message>
    <message>
        <source>Every light is Static. Baked light scores 0, so a smaller radius saves nothing.</source>
        <translation>Alle Lichter sind Static. Gebackenes Licht zählt 0, daher spart ein kleinerer Radius nichts.</translation>
    </message>
    <message>
        <source>Some meshes are missing, so there may be more floors, walls and roofs than these.</source>
        <translation>Einige Meshes fehlen. Es kann daher mehr Böden, Wände und Dächer geben als diese.</translation>
    </message>
    <message>
        <source>Sublevels that the game loads on demand. They were read together, and clashes between them are not reported.</source>
        <translation>Sublevels, die das Spiel bei Bedarf lädt. Sie wurden zusammen gelesen; Konflikte zwischen ihnen werden nicht gemeldet.</translation>
    </message>
</context>
<context>
    <name>luxbench::ActorTableModel</name>
    <message>
        <source>Changed here, and not yet sent to the editor.</source>
        <translation>Hier geändert und noch nicht an den Editor gesendet.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>luxbench::AddBar</name>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
</context>
<context>
    <name>luxbench::ArrayPage</name>
    <message>
        <source>Make an array</source>
        <translation>Array erstellen</translation>
    </message>
    <message>
        <source>Count along %1</source>
        <translation>Anzahl entlang %1</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>every</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Spacing along %1</source>
        <translation>Abstand entlang %1</translation>
    </message>
    <message>
        <source>How many there are, the original included, and how far it is from one to the next.</source>
        <translation>Die Anzahl samt Original und der Abstand von einem zum nächsten.</translation>
    </message>
    <message>
        <source>The selection is the first of them. A negative spacing goes the other way.</source>
        <translation>Die Auswahl ist das erste Element. Ein negativer Abstand kehrt die Richtung um.</translation>
    </message>
    <message>
        <source>Select what to repeat in a row or a grid.</source>
        <translation>Wählen Sie aus, was in einer Reihe oder einem Raster wiederholt werden soll.</translation>
    </message>
</context>
<context>
    <name>luxbench::AttachmentEditor</name>
    <message>
        <source>Attached to</source>
        <translation>Angehängt an</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>It moves and turns with its parent. Location and Rotation stay world values.</source>
        <translation>Bewegt und dreht sich mit dem Parent. Location und Rotation bleiben Weltwerte.</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>luxbench::Autosave</name>
    <message>
        <source>Autosave is not working, so save your work yourself.</source>
        <translation>Das automatische Speichern funktioniert nicht. Speichern Sie Ihre Arbeit selbst.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>luxbench::BackgroundSolver</name>
    <message>
        <source>Working out the lux</source>
        <translation>Lux werden berechnet</translation>
    </message>
</context>
<context>
    <name>luxbench::BandSlider</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 bis %3</translation>
    </message>
</context>
<context>
    <name>luxbench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There is more in the log.</source>
        <translation>Mehr steht im Protokoll.</translation>
    </message>
</context>
<context>
    <name>luxbench::BeamPlot</name>
    <message>
        <source>Profile across the beam</source>
        <translation>Profil quer zum Strahl</translation>
    </message>
    <message>
        <source>cm across the beam</source>
        <translation>cm quer zum Strahl</translation>
    </message>
    <message>
        <source>%1 cm wide at half</source>
        <translation>Halbwertsbreite %1 cm</translation>
    </message>
    <message>
        <source>no light at the target</source>
        <translation>kein Licht am Ziel</translation>
    </message>
</context>
<context>
    <name>luxbench::BiasCurvePlot</name>
    <message>
        <source>Compensation curve</source>
        <translation>Korrekturkurve</translation>
    </message>
    <message>
        <source>metered EV100</source>
        <translation>gemessener EV100</translation>
    </message>
    <message>
        <source>stops added</source>
        <translation>Blenden dazu</translation>
    </message>
</context>
<context>
    <name>luxbench::BusyBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Angehalten: %1.</translation>
    </message>
    <message>
        <source>What is shown may be rough or out of date until your next change.</source>
        <translation>Bis zu Ihrer nächsten Änderung kann die Anzeige grob oder veraltet sein.</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation>Kamerabild</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>EV100 %1, %2 stops from middle grey</source>
        <translation>EV100 %1, %2 Blenden von Mittelgrau</translation>
    </message>
    <message>
        <source>W A S D Q E fly at %1 m/s; the wheel sets the speed</source>
        <translation>W A S D Q E fliegen mit %1 m/s; das Mausrad regelt das Tempo</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraFields</name>
    <message>
        <source>Aperture f/</source>
        <translation>Blende f/</translation>
    </message>
    <message>
        <source>Shutter 1/s</source>
        <translation>Zeit 1/s</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Camera EV100</source>
        <translation>Kamera-EV100</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>What a typed EV100 moves</source>
        <translation>Was ein eingegebener EV100 verstellt</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>EV moves</source>
        <translation>EV verstellt</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraPanel</name>
    <message>
        <source>Look through</source>
        <translation>Blick durch</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>Neue Kamera</translation>
    </message>
    <message>
        <source>Place a cine camera that sees just this.</source>
        <translation>Platziert eine Cine-Kamera, die genau dies sieht.</translation>
    </message>
    <message>
        <source>Look through one of the scene&apos;s cameras, with its own exposure settings, or freely</source>
        <translation>Durch eine Kamera der Szene mit ihren Belichtungseinstellungen blicken, oder frei</translation>
    </message>
    <message>
        <source>Flying moves the camera itself. Otherwise it leaves for the free view.</source>
        <translation>Fliegen bewegt die Kamera selbst. Sonst wechselt es zur freien Ansicht.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole scene (Home). The right button looks around, and flies with W A S D Q E. Alt with the left button orbits, and the middle button pans. G hides the icons.</source>
        <translation>Zeigt die ganze Szene (Pos1). Mit der rechten Taste umsehen und mit W A S D Q E fliegen. Alt mit der linken Taste umkreist, die mittlere verschiebt. G blendet die Symbole aus.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Write the picture to a file, without its icons.</source>
        <translation>Schreibt das Bild ohne Symbole in eine Datei.</translation>
    </message>
    <message>
        <source>As displayed (PNG)…</source>
        <translation>Wie angezeigt (PNG)…</translation>
    </message>
    <message>
        <source>Linear, in cd/m² (EXR)…</source>
        <translation>Linear, in cd/m² (EXR)…</translation>
    </message>
    <message>
        <source>Free view</source>
        <translation>Freie Ansicht</translation>
    </message>
    <message>
        <source>The focal length</source>
        <translation>Die Brennweite</translation>
    </message>
    <message>
        <source>The field of view, from side to side</source>
        <translation>Der horizontale Bildwinkel</translation>
    </message>
    <message>
        <source>%1° wide</source>
        <translation>%1° breit</translation>
    </message>
    <message>
        <source>Pilot camera</source>
        <translation>Kamera steuern</translation>
    </message>
    <message>
        <source>The picture was still being refined.</source>
        <translation>Das Bild wurde noch verfeinert.</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
</context>
<context>
    <name>luxbench::ChangeTable</name>
    <message>
        <source>Actor</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Copy the value for the editor&apos;s row</source>
        <translation>Den Wert für die Zeile im Editor kopieren</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>Diese Änderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>luxbench::ChangesPanel</name>
    <message>
        <source>Copied one line that changes %1.</source>
        <translation>Eine Zeile kopiert, die %1 ändert.</translation>
    </message>
    <message>
        <source>In the editor&apos;s Output Log, change Cmd to Python, paste it, and press Enter. One Undo there takes it back.</source>
        <translation>Stellen Sie im Output Log des Editors Cmd auf Python, fügen Sie sie ein und drücken Sie Enter. Ein Rückgängig dort nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Changes to send</source>
        <translation>Zu sendende Änderungen</translation>
    </message>
    <message>
        <source>Copy one line for Python</source>
        <translation>Eine Zeile für Python kopieren</translation>
    </message>
    <message>
        <source>Paste it into the editor&apos;s Python console. It sets only the ticked values.</source>
        <translation>In die Python-Konsole des Editors einfügen. Sie setzt nur die angehakten Werte.</translation>
    </message>
    <message>
        <source>Save the script…</source>
        <translation>Skript speichern…</translation>
    </message>
    <message>
        <source>The same as a file that you can read, for Tools &gt; Execute Python Script.</source>
        <translation>Dasselbe als lesbare Datei, für Tools &gt; Execute Python Script.</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>Folgt dem, was der Editor schreibt und dokumentiert, wurde aber in keinem laufenden Editor erprobt.</translation>
    </message>
    <message>
        <source>That is a whole actor. Select it, and press Ctrl+C to copy it for Unreal.</source>
        <translation>Das ist ein ganzer Actor. Wählen Sie ihn aus und kopieren Sie ihn mit Strg+C für Unreal.</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>Im Editor erst die Einheit einstellen, dann einfügen.</translation>
    </message>
    <message>
        <source>Nothing has changed since it came from the editor.</source>
        <translation>Seit es aus dem Editor kam, hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing here came from the editor, so Copy for Unreal takes it all.
Open a level or paste some lights, and your changes to them are listed here.</source>
        <translation>Nichts hier kam aus dem Editor, daher nimmt Für Unreal kopieren alles.
Öffnen Sie ein Level oder fügen Sie Lichter ein; Ihre Änderungen daran stehen dann hier.</translation>
    </message>
</context>
<context>
    <name>luxbench::ConnectDialog</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connects to the selected editor.</source>
        <translation>Verbindet mit dem gewählten Editor.</translation>
    </message>
    <message>
        <source>Connect to the editor</source>
        <translation>Mit dem Editor verbinden</translation>
    </message>
    <message>
        <source>Open editors</source>
        <translation>Offene Editoren</translation>
    </message>
    <message>
        <source>The same as in the editor&apos;s Project Settings &gt; Plugins &gt; Python</source>
        <translation>Wie in den Project Settings &gt; Plugins &gt; Python des Editors</translation>
    </message>
    <message>
        <source>Look for editors</source>
        <translation>Editoren suchen</translation>
    </message>
    <message>
        <source>Asks this computer&apos;s editors to answer.</source>
        <translation>Bittet die Editoren dieses Rechners zu antworten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The link stays off.</source>
        <translation>Die Verbindung bleibt aus.</translation>
    </message>
    <message>
        <source>Leave these fields empty unless you changed them in the editor.</source>
        <translation>Lassen Sie diese Felder leer, wenn Sie sie im Editor nicht geändert haben.</translation>
    </message>
    <message>
        <source>Looking for editors…</source>
        <translation>Editoren werden gesucht…</translation>
    </message>
    <message>
        <source>No editor answered.</source>
        <translation>Kein Editor hat geantwortet.</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>Kein Projekt</translation>
    </message>
</context>
<context>
    <name>luxbench::ConvertPanel</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>Rect</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Take the selected light</source>
        <translation>Gewähltes Licht übernehmen</translation>
    </message>
    <message>
        <source>Copies its values here. The scene is not changed.</source>
        <translation>Kopiert seine Werte hierher. Die Szene bleibt unverändert.</translation>
    </message>
    <message>
        <source>Type in any unit. The scene is not changed.</source>
        <translation>In beliebiger Einheit eingeben. Die Szene bleibt unverändert.</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>%1 für die Zeile im Editor kopieren</translation>
    </message>
    <message>
        <source>Copied %1. In the editor, set the unit first and paste second.</source>
        <translation>%1 kopiert. Im Editor erst die Einheit einstellen, dann einfügen.</translation>
    </message>
    <message>
        <source>Nothing to copy: %1.</source>
        <translation>Nichts zu kopieren: %1.</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>nicht in %1</translation>
    </message>
    <message>
        <source>needs a source size</source>
        <translation>Quellengröße nötig</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>White point %1 cd/m². At compensation 0, an 18% card is middle grey under %2 lx.</source>
        <translation>Weißpunkt %1 cd/m². Bei Korrektur 0 ist eine 18-%-Graukarte bei %2 lx mittelgrau.</translation>
    </message>
    <message>
        <source>This light</source>
        <translation>Dieses Licht</translation>
    </message>
    <message>
        <source>A camera</source>
        <translation>Eine Kamera</translation>
    </message>
</context>
<context>
    <name>luxbench::CostPanel</name>
    <message>
        <source>Savings</source>
        <translation>Einsparung</translation>
    </message>
    <message>
        <source>Cost of each light</source>
        <translation>Kosten jedes Lichts</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilität</translation>
    </message>
    <message>
        <source>Casters</source>
        <translation>Werfer</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlapp.</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Unnötig</translation>
    </message>
    <message>
        <source>The meshes that it draws into its shadows</source>
        <translation>Die Meshes, die es in seine Schatten zeichnet</translation>
    </message>
    <message>
        <source>The other lights that reach the same place</source>
        <translation>Die anderen Lichter, die dieselbe Stelle erreichen</translation>
    </message>
    <message>
        <source>The part of its area that a smaller radius would do without</source>
        <translation>Der Teil seiner Fläche, den ein kleinerer Radius einspart</translation>
    </message>
    <message>
        <source>Show as a map</source>
        <translation>Als Karte zeigen</translation>
    </message>
    <message>
        <source>Colours the plan by what the lights cost there.</source>
        <translation>Färbt den Grundriss danach, was die Lichter dort kosten.</translation>
    </message>
    <message>
        <source>The score is a count, not milliseconds.</source>
        <translation>Die Punktzahl ist eine Zählung, keine Millisekunden.</translation>
    </message>
    <message>
        <source>Counting the cost</source>
        <translation>Kosten werden gezählt</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Es wurde gestoppt.</translation>
    </message>
    <message>
        <source>Set these radii</source>
        <translation>Radien setzen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>luxbench::CoverageList</name>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>The figures include every mesh and light that Luxbench found.</source>
        <translation>Die Werte umfassen jedes Mesh und Licht, das Luxbench gefunden hat.</translation>
    </message>
    <message>
        <source>A mesh that is left out casts no shadow, so the real level may be darker. A light that is left out would make it brighter.</source>
        <translation>Ein weggelassenes Mesh wirft keinen Schatten, das echte Level kann also dunkler sein. Ein weggelassenes Licht würde es heller machen.</translation>
    </message>
    <message>
        <source>Find the engine…</source>
        <translation>Engine suchen…</translation>
    </message>
    <message>
        <source>Choose the folder where Unreal is installed, to read its own meshes.</source>
        <translation>Wählen Sie den Ordner, in dem Unreal installiert ist, um dessen Meshes zu lesen.</translation>
    </message>
</context>
<context>
    <name>luxbench::CurvePlot</name>
    <message>
        <source>%1 stops</source>
        <translation>%1 Blenden</translation>
    </message>
    <message>
        <source>no light</source>
        <translation>kein Licht</translation>
    </message>
    <message>
        <source>stops from middle grey</source>
        <translation>Blenden ab Mittelgrau</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>Lux</translation>
    </message>
    <message>
        <source>foot-candles</source>
        <translation>Footcandles</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>luxbench::DatasheetPage</name>
    <message>
        <source>Match a datasheet</source>
        <translation>An Datenblatt angleichen</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Röhre</translation>
    </message>
    <message>
        <source>Datasheet unit</source>
        <translation>Datenblatt-Einheit</translation>
    </message>
    <message>
        <source>Beam angle</source>
        <translation>Abstrahlwinkel</translation>
    </message>
    <message>
        <source>Field angle</source>
        <translation>Feldwinkel</translation>
    </message>
    <message>
        <source>Panel width</source>
        <translation>Panelbreite</translation>
    </message>
    <message>
        <source>Panel height</source>
        <translation>Panelhöhe</translation>
    </message>
    <message>
        <source>Tube length</source>
        <translation>Röhrenlänge</translation>
    </message>
    <message>
        <source>Datasheet goes to</source>
        <translation>Datenblatt gilt für</translation>
    </message>
    <message>
        <source>The kind of lamp.</source>
        <translation>Die Art der Lampe.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Datasheet output</source>
        <translation>Lichtabgabe laut Datenblatt</translation>
    </message>
    <message>
        <source>The brightness, as the datasheet gives it.</source>
        <translation>Die Helligkeit, wie das Datenblatt sie angibt.</translation>
    </message>
    <message>
        <source>The whole width at half the peak, as datasheets give it.</source>
        <translation>Die volle Breite bei halbem Spitzenwert, wie in Datenblättern angegeben.</translation>
    </message>
    <message>
        <source>The whole width at a tenth of the peak. 0 if the sheet has none.</source>
        <translation>Die volle Breite bei einem Zehntel des Spitzenwerts. 0, wenn das Datenblatt keine nennt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The width and the height of the part that glows.</source>
        <translation>Breite und Höhe des leuchtenden Teils.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The length of the part that glows.</source>
        <translation>Die Länge des leuchtenden Teils.</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Selected lights of this kind can take the numbers.</source>
        <translation>Ausgewählte Lichter dieser Art können die Werte übernehmen.</translation>
    </message>
    <message>
        <source>lumens</source>
        <translation>Lumen</translation>
    </message>
    <message>
        <source>peak cd</source>
        <translation>max. cd</translation>
    </message>
    <message>
        <source>nits</source>
        <translation>Nits</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>A new light</source>
        <translation>Neues Licht</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>luxbench::DayPlot</name>
    <message>
        <source>Day plot</source>
        <translation>Tagesverlauf</translation>
    </message>
    <message>
        <source>Lux and EV100 over the day</source>
        <translation>Lux und EV100 über den Tag</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>lux in the open</source>
        <translation>Lux im Freien</translation>
    </message>
    <message>
        <source>EV100 needed</source>
        <translation>nötiger EV100</translation>
    </message>
    <message>
        <source>fixed at %1</source>
        <translation>fest bei %1</translation>
    </message>
    <message>
        <source>Min %1, Max %2</source>
        <translation>Min %1, Max %2</translation>
    </message>
    <message>
        <source>%1
%2 lx</source>
        <translation>%1
%2 lx</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
</context>
<context>
    <name>luxbench::DaylightPage</name>
    <message>
        <source>Set sun and sky</source>
        <translation>Sonne und Himmel setzen</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Facing the sun</source>
        <translation>Zur Sonne</translation>
    </message>
    <message>
        <source>Both in the open. For the shade, only the sun is hidden from the meter.</source>
        <translation>Beide im Freien. Für den Schatten wird dem Sensor nur die Sonne verdeckt.</translation>
    </message>
    <message>
        <source>In sun</source>
        <translation>In der Sonne</translation>
    </message>
    <message>
        <source>Lux in sun</source>
        <translation>Lux in der Sonne</translation>
    </message>
    <message>
        <source>From sun and sky together.</source>
        <translation>Von Sonne und Himmel zusammen.</translation>
    </message>
    <message>
        <source>In shade</source>
        <translation>Im Schatten</translation>
    </message>
    <message>
        <source>Lux in shade</source>
        <translation>Lux im Schatten</translation>
    </message>
    <message>
        <source>From the sky alone.</source>
        <translation>Vom Himmel allein.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How high over the horizon the sun stands.</source>
        <translation>Wie hoch die Sonne über dem Horizont steht.</translation>
    </message>
    <message>
        <source>The way that the meter faces for both readings.</source>
        <translation>Die Ausrichtung des Sensors bei beiden Messungen.</translation>
    </message>
</context>
<context>
    <name>luxbench::DetailsPanel</name>
    <message>
        <source>Assume the engine&apos;s defaults</source>
        <translation>Standardwerte der Engine annehmen</translation>
    </message>
    <message>
        <source>Right only if the class leaves these values alone.</source>
        <translation>Nur richtig, wenn die Klasse diese Werte nicht ändert.</translation>
    </message>
    <message>
        <source>Assume defaults</source>
        <translation>Standard annehmen</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transform</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>Atmosphäre</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Post Process Volume Settings</source>
        <translation>Post Process Volume Settings</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>Türen und Fenster</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>Regler für %1</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>%1 actors</source>
        <translation>%1 Actors</translation>
    </message>
    <message>
        <source>Balance the camera for this light</source>
        <translation>Weißabgleich auf dieses Licht</translation>
    </message>
    <message>
        <source>Sets the white balance here to this light&apos;s Temperature, so that it shows as white.</source>
        <translation>Setzt den Weißabgleich hier auf die Temperature dieses Lichts, damit es weiß erscheint.</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>Weißabgleich</translation>
    </message>
    <message>
        <source>Assume the stock cubemap&apos;s brightness</source>
        <translation>Helligkeit der Standard-Cubemap annehmen</translation>
    </message>
    <message>
        <source>IES profile…</source>
        <translation>IES-Profil…</translation>
    </message>
    <message>
        <source>Shows this light&apos;s profile, or loads one.</source>
        <translation>Zeigt das Profil dieses Lichts oder lädt eines.</translation>
    </message>
</context>
<context>
    <name>luxbench::DockLayout</name>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Small, always on top</source>
        <translation>Klein, immer im Vordergrund</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Drag to move this panel</source>
        <translation>Ziehen, um dieses Panel zu verschieben</translation>
    </message>
</context>
<context>
    <name>luxbench::Document</name>
    <message>
        <source>Luxbench could not finish a step, so some figures may be out of date.</source>
        <translation>Luxbench konnte einen Schritt nicht abschließen, daher sind manche Werte vielleicht veraltet.</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>Die Ursache: %1.</translation>
    </message>
    <message>
        <source>Your scene is as it was, and you can save it.</source>
        <translation>Ihre Szene ist unverändert, und Sie können sie speichern.</translation>
    </message>
    <message>
        <source>A number was too large to work with.</source>
        <translation>Eine Zahl war zu groß zum Rechnen.</translation>
    </message>
</context>
<context>
    <name>luxbench::EditorLink</name>
    <message>
        <source>The link is off. Your edits are still here.</source>
        <translation>Die Verbindung ist aus. Ihre Änderungen sind noch hier.</translation>
    </message>
    <message>
        <source>The editor could not do that.</source>
        <translation>Der Editor konnte das nicht ausführen.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Some changes may have gone in: pull the level to see.</source>
        <translation>Manche Änderungen sind vielleicht angekommen: Holen Sie das Level, um nachzusehen.</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>Warten auf den Editor…</translation>
    </message>
    <message>
        <source>Pulling…</source>
        <translation>Holen…</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Pulled %1: %2.</source>
        <translation>%1 geholt: %2.</translation>
    </message>
    <message>
        <source>Before this edit is sent:</source>
        <translation>Bevor diese Änderung gesendet wird:</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Senden…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfen…</translation>
    </message>
</context>
<context>
    <name>luxbench::EquivalentsView</name>
    <message>
        <source>Tool</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>The same light in another tool, and what is lost on the way.</source>
        <translation>Dasselbe Licht in einem anderen Programm, und was dabei verloren geht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Figure in that tool</source>
        <translation>Wert in jenem Programm</translation>
    </message>
    <message>
        <source>Unit in that tool</source>
        <translation>Einheit in jenem Programm</translation>
    </message>
    <message>
        <source>Type the light&apos;s number in that tool, and read Unreal&apos;s on the left.</source>
        <translation>Geben Sie die Zahl des Lichts in jenem Programm ein und lesen Sie links die für Unreal.</translation>
    </message>
</context>
<context>
    <name>luxbench::ExportPanel</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Ganze Szene</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>Exportvorschau</translation>
    </message>
    <message>
        <source>Which of the categories pasted onto this actor goes back</source>
        <translation>Welche der auf diesen Actor eingefügten Kategorien zurückgeht</translation>
    </message>
    <message>
        <source>Export every actor, or only those selected</source>
        <translation>Alle Actors exportieren oder nur die ausgewählten</translation>
    </message>
    <message>
        <source>Puts the whole text on the clipboard</source>
        <translation>Legt den ganzen Text in die Zwischenablage</translation>
    </message>
    <message>
        <source>Writes it to a file</source>
        <translation>Schreibt ihn in eine Datei</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Es gibt nichts zu exportieren.</translation>
    </message>
    <message>
        <source>The preview shows only the start; the copy and the file have it all.</source>
        <translation>Die Vorschau zeigt nur den Anfang; Kopie und Datei enthalten alles.</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>Folgt dem, was der Editor schreibt und dokumentiert, wurde aber in keinem laufenden Editor erprobt.</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>Export wird vorbereitet</translation>
    </message>
    <message>
        <source>Export format</source>
        <translation>Exportformat</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureFields</name>
    <message>
        <source>Physical camera</source>
        <translation>Physikal. Kamera</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Set by %1.</source>
        <translation>Gesetzt von: %1.</translation>
    </message>
    <message>
        <source>The extended range is off, so a limit is in cd/m² and must be over 0.</source>
        <translation>Der erweiterte Bereich ist aus; eine Grenze ist also in cd/m² und muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Min is over Max, and Max wins.</source>
        <translation>Min liegt über Max, und Max gilt.</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposurePanel</name>
    <message>
        <source>Lux on the card</source>
        <translation>Lux auf der Karte</translation>
    </message>
    <message>
        <source>Middle grey by EV100</source>
        <translation>Mittelgrau per EV100</translation>
    </message>
    <message>
        <source>18% card under</source>
        <translation>Graukarte bei</translation>
    </message>
    <message>
        <source>No light reaches the card. Add a light, or type a figure.</source>
        <translation>Kein Licht erreicht die Karte. Fügen Sie ein Licht hinzu oder geben Sie einen Wert ein.</translation>
    </message>
    <message>
        <source>Volume or camera</source>
        <translation>Volume oder Kamera</translation>
    </message>
    <message>
        <source>Add a volume for the room</source>
        <translation>Volume für den Raum hinzufügen</translation>
    </message>
    <message>
        <source>A bounded volume lets the room have another exposure than the daylight outside.</source>
        <translation>Mit einem begrenzten Volume hat der Raum eine andere Belichtung als das Tageslicht draußen.</translation>
    </message>
    <message>
        <source>EV100 bands</source>
        <translation>EV100-Bereiche</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The conventions behind this EV100, and other ways to reach middle grey.</source>
        <translation>Die Konventionen hinter diesem EV100 und andere Wege zu Mittelgrau.</translation>
    </message>
    <message>
        <source>Every edit here goes to this volume or camera. It follows the selection.</source>
        <translation>Jede Änderung hier geht an dieses Volume oder diese Kamera. Es folgt der Auswahl.</translation>
    </message>
    <message>
        <source>Follow the mean light where this volume acts. Type a figure to try any other.</source>
        <translation>Folgt dem mittleren Licht, wo dieses Volume wirkt. Tippen Sie eine Zahl, um ein anderes zu probieren.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>a new unbound volume</source>
        <translation>ein neues unbegrenztes Volume</translation>
    </message>
    <message>
        <source>%1 (camera)</source>
        <translation>%1 (Kamera)</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (ausgeschaltet)</translation>
    </message>
    <message>
        <source>%1 (unbound volume)</source>
        <translation>%1 (unbegrenztes Volume)</translation>
    </message>
    <message>
        <source>%1 (bounded volume)</source>
        <translation>%1 (begrenztes Volume)</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>EV100 %1, auto</source>
        <translation>EV100 %1, auto</translation>
    </message>
    <message>
        <source>white point %1 cd/m²</source>
        <translation>Weißpunkt %1 cd/m²</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>Auf EV100 %1 fixieren</translation>
    </message>
    <message>
        <source>It shows as middle grey.</source>
        <translation>Sie erscheint mittelgrau.</translation>
    </message>
    <message>
        <source>It shows %1 stops over middle grey.</source>
        <translation>Sie liegt %1 Blenden über Mittelgrau.</translation>
    </message>
    <message>
        <source>It shows %1 stops under middle grey.</source>
        <translation>Sie liegt %1 Blenden unter Mittelgrau.</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReadout</name>
    <message>
        <source>Lock exposure</source>
        <translation>Belichtung fixieren</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Reinhard</source>
        <translation>Reinhard</translation>
    </message>
    <message>
        <source>False colour</source>
        <translation>Falschfarben</translation>
    </message>
    <message>
        <source>Zebras</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Grundlicht</translation>
    </message>
    <message>
        <source>Film is the engine&apos;s curve. Reinhard is a plain one that never clips. False colour gives each EV100 a colour of its own.</source>
        <translation>Film ist die Kurve der Engine. Reinhard ist eine einfache, die nie clippt. Falschfarben gibt jedem EV100 eine eigene Farbe.</translation>
    </message>
    <message>
        <source>Red stripes where the film curve clips to white, and blue where a surface goes black.</source>
        <translation>Rote Streifen, wo die Filmkurve zu Weiß clippt, blaue, wo eine Fläche schwarz wird.</translation>
    </message>
    <message>
        <source>A dim, even light that keeps unlit surfaces visible. No reading includes it, nor does the exposure.</source>
        <translation>Ein schwaches, gleichmäßiges Licht, das unbeleuchtete Flächen sichtbar hält. Es geht weder in Messwerte noch in die Belichtung ein.</translation>
    </message>
    <message>
        <source>EV100 %1, %2</source>
        <translation>EV100 %1, %2</translation>
    </message>
    <message>
        <source>Metered %1 cd/m², compensation %2</source>
        <translation>Gemessen %1 cd/m², Korrektur %2</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Shows only the forms, with no light, to find your way in a dark level.</source>
        <translation>Zeigt nur die Formen, ohne Licht, damit Sie sich in einem dunklen Level zurechtfinden.</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>Auf EV100 %1 fixieren</translation>
    </message>
    <message>
        <source>This camera&apos;s exposure adapts.</source>
        <translation>Die Belichtung dieser Kamera passt sich an.</translation>
    </message>
    <message>
        <source>The exposure adapts here.</source>
        <translation>Die Belichtung passt sich hier an.</translation>
    </message>
    <message>
        <source>%1. Matte surfaces only.</source>
        <translation>%1. Nur matte Flächen.</translation>
    </message>
    <message>
        <source>%1 Ambient is for display only.</source>
        <translation>%1 Das Umgebungslicht dient nur der Anzeige.</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReasons</name>
    <message>
        <source>Middle grey by compensation</source>
        <translation>Mittelgrau per Korrektur</translation>
    </message>
    <message>
        <source>Middle grey by intensity</source>
        <translation>Mittelgrau per Intensität</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>Objektivdämpfung</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>Mittelgrau</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Compensation can put the card on middle grey too.</source>
        <translation>Auch die Korrektur kann die Karte auf Mittelgrau bringen.</translation>
    </message>
    <message>
        <source>Auto exposure cancels intensity changes.</source>
        <translation>Die Belichtungsautomatik hebt Intensitätsänderungen auf.</translation>
    </message>
    <message>
        <source>Try that light</source>
        <translation>Dieses Licht probieren</translation>
    </message>
    <message>
        <source>Scale all lights ×%1</source>
        <translation>Alle Lichter ×%1</translation>
    </message>
    <message>
        <source>At this exposure, %1 lx is middle grey.</source>
        <translation>Bei dieser Belichtung sind %1 lx Mittelgrau.</translation>
    </message>
    <message>
        <source>This is the engine&apos;s EV100: log2(lux/π) is middle grey at compensation 0.</source>
        <translation>Dies ist der EV100 der Engine: log2(Lux/π) ist Mittelgrau bei Korrektur 0.</translation>
    </message>
    <message>
        <source>The white point is the luminance that enters the tone curve as 1, before compensation.</source>
        <translation>Der Weißpunkt ist die Leuchtdichte, die vor der Korrektur als 1 in die Tonkurve geht.</translation>
    </message>
    <message>
        <source>An incident meter would read %1.</source>
        <translation>Eine Lichtmessung ergäbe %1.</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter the card.</source>
        <translation>Es wird angenommen, dass die Automatik die Karte misst.</translation>
    </message>
    <message>
        <source>Not evaluated: %1.</source>
        <translation>Nicht ausgewertet: %1.</translation>
    </message>
    <message>
        <source>The project&apos;s r.EyeAdaptation.LensAttenuation. It is not part of a paste: set it in DefaultEngine.ini.</source>
        <translation>r.EyeAdaptation.LensAttenuation des Projekts. Wird nicht mit eingefügt: Setzen Sie es in DefaultEngine.ini.</translation>
    </message>
</context>
<context>
    <name>luxbench::FalloffPanel</name>
    <message>
        <source>lux</source>
        <translation>Lux</translation>
    </message>
    <message>
        <source>fc</source>
        <translation>fc</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Target distance</source>
        <translation>Zielabstand</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>Erhaltener Anteil</translation>
    </message>
    <message>
        <source>Light a subject</source>
        <translation>Motiv beleuchten</translation>
    </message>
    <message>
        <source>Stop at a wall</source>
        <translation>An Wand enden</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>Kein sichtbarer Verlust</translation>
    </message>
    <message>
        <source>The share of its light that the subject should keep.</source>
        <translation>Der Lichtanteil, der dem Motiv bleiben soll.</translation>
    </message>
    <message>
        <source>The plots&apos; unit: lux, foot-candles, or stops from middle grey.</source>
        <translation>Die Einheit der Diagramme: Lux, Footcandles oder Blenden ab Mittelgrau.</translation>
    </message>
    <message>
        <source>The scale of the vertical axis.</source>
        <translation>Die Skala der senkrechten Achse.</translation>
    </message>
    <message>
        <source>Light against distance</source>
        <translation>Licht nach Abstand</translation>
    </message>
    <message>
        <source>Light across the beam</source>
        <translation>Licht quer zum Strahl</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light of known intensity to see its falloff and size its radius.</source>
        <translation>Wählen Sie ein Punkt-, Spot- oder Rect-Licht bekannter Intensität aus, um seinen Lichtabfall zu sehen und den Radius zu bemessen.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 selected lights are drawn.</source>
        <translation>Nur %1 der %2 ausgewählten Lichter werden gezeichnet.</translation>
    </message>
    <message>
        <source>Across the beam</source>
        <translation>Quer zum Strahl</translation>
    </message>
    <message>
        <source>Shows the light on a wall at the target distance, from side to side.</source>
        <translation>Zeigt das Licht auf einer Wand im Zielabstand, von Seite zu Seite.</translation>
    </message>
    <message>
        <source>Starts on the surface that the light is meant for. Drag the green line, or type.</source>
        <translation>Beginnt auf der Fläche, für die das Licht gedacht ist. Ziehen Sie die grüne Linie oder tippen Sie.</translation>
    </message>
    <message>
        <source>Other radii</source>
        <translation>Andere Radien</translation>
    </message>
    <message>
        <source>Set %1 cm</source>
        <translation>%1 cm setzen</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>Die Zahlen gelten für %1.</translation>
    </message>
</context>
<context>
    <name>luxbench::FalloffPlot</name>
    <message>
        <source>Illuminance against distance</source>
        <translation>Beleuchtungsstärke nach Abstand</translation>
    </message>
    <message>
        <source>cm along the axis (dashed: true inverse square)</source>
        <translation>cm auf der Achse (gestrichelt: rein quadratisch)</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>%1, %2% kept</source>
        <translation>%1, %2 % erhalten</translation>
    </message>
</context>
<context>
    <name>luxbench::FileController</name>
    <message>
        <source>Example gallery</source>
        <translation>Beispielgalerie</translation>
    </message>
    <message>
        <source>The example is damaged.</source>
        <translation>Das Beispiel ist beschädigt.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Choose a level at the top, or paste from the editor: Blueprint lights will have their values.</source>
        <translation>Wählen Sie oben ein Level oder fügen Sie aus dem Editor ein: Blueprint-Lichter haben dann ihre Werte.</translation>
    </message>
    <message>
        <source>No DefaultEngine.ini was found for it, so check Extended range at the top.</source>
        <translation>Keine DefaultEngine.ini dazu gefunden; prüfen Sie oben „Erweiterter Bereich“.</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range on; change that at the top.</source>
        <translation>Die Datei nennt keine Engine. Angenommen wird Unreal %1 mit erweitertem Bereich; das lässt sich oben ändern.</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range off; change that at the top.</source>
        <translation>Die Datei nennt keine Engine. Angenommen wird Unreal %1 ohne erweiterten Bereich; das lässt sich oben ändern.</translation>
    </message>
    <message>
        <source>Opened %1: %2.</source>
        <translation>%1 geöffnet: %2.</translation>
    </message>
    <message>
        <source>Could not open the file. The scene is unchanged.</source>
        <translation>Die Datei konnte nicht geöffnet werden. Die Szene ist unverändert.</translation>
    </message>
    <message>
        <source>Nothing was added. The scene is unchanged.</source>
        <translation>Nichts hinzugefügt. Die Szene ist unverändert.</translation>
    </message>
    <message>
        <source>Nothing was added: there is no light, volume, camera or known mesh in %1.</source>
        <translation>Nichts hinzugefügt: %1 enthält kein Licht, kein Volume, keine Kamera und kein bekanntes Mesh.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Added %1, in place of the example.</source>
        <translation>%1 anstelle des Beispiels hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Scenes (%1);;Light profiles (%2);;All files (*)</source>
        <translation>Szenen (%1);;Lichtprofile (%2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an &amp;Unreal project…</source>
        <translation>Unreal-&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open an Unreal project</source>
        <translation>Unreal-Projekt öffnen</translation>
    </message>
    <message>
        <source>Unreal projects and levels (%1)</source>
        <translation>Unreal-Projekte und -Levels (%1)</translation>
    </message>
    <message>
        <source>Reload the &amp;level</source>
        <translation>&amp;Level neu laden</translation>
    </message>
    <message>
        <source>&amp;Close the Unreal project</source>
        <translation>Unreal-Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Recover %1, unsaved since %2</source>
        <translation>%1 wiederherstellen, ungespeichert seit %2</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>Nichts geschrieben: %1 existiert. Wählen Sie zum Ersetzen den vollständigen Namen.</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>Speichern fehlgeschlagen. Eine ältere Datei bleibt unberührt.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Not saved: something else has changed %1 since it was opened.</source>
        <translation>Nicht gespeichert: %1 wurde seit dem Öffnen von außen geändert.</translation>
    </message>
    <message>
        <source>That file is untouched. Use Save as, under a new name to keep both, or under the same one to replace it.</source>
        <translation>Diese Datei ist unberührt. Wählen Sie „Speichern unter“: mit neuem Namen, um beide zu behalten, oder mit demselben, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Luxbench projects (*.luxbench)</source>
        <translation>Luxbench-Projekte (*.luxbench)</translation>
    </message>
    <message>
        <source>Export T3D</source>
        <translation>T3D exportieren</translation>
    </message>
    <message>
        <source>Unreal text (*.t3d)</source>
        <translation>Unreal-Text (*.t3d)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Luxbench ended last time with unsaved work on %1.</source>
        <translation>Luxbench wurde zuletzt mit ungespeicherter Arbeit an %1 beendet.</translation>
    </message>
    <message>
        <source>It is in the File menu, under Open recent.</source>
        <translation>Sie finden sie im Menü Datei unter „Zuletzt geöffnet“.</translation>
    </message>
    <message>
        <source>Could not recover the unsaved work on %1.</source>
        <translation>Die ungespeicherte Arbeit an %1 konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Recovered the unsaved work on %1.</source>
        <translation>Ungespeicherte Arbeit an %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>It is as it was on %1, and is not saved yet.</source>
        <translation>Sie hat den Stand vom %1 und ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1, as chosen in File &gt; Text encoding.</source>
        <translation>Der Text ist nicht Unicode und wurde als %1 gelesen, wie unter Datei &gt; Textkodierung gewählt.</translation>
    </message>
    <message>
        <source>Reading what was added</source>
        <translation>Hinzugefügtes wird gelesen</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation>Himmelsbild</translation>
    </message>
    <message>
        <source>The sky light now shows %1.</source>
        <translation>Das Sky Light zeigt jetzt %1.</translation>
    </message>
    <message>
        <source>In Unreal, import that file and make it the sky light&apos;s Cubemap.</source>
        <translation>Importieren Sie diese Datei in Unreal und machen Sie sie zur Cubemap des Sky Lights.</translation>
    </message>
    <message>
        <source>Nothing was added: the scene has all that is in %1.</source>
        <translation>Nichts wurde hinzugefügt: Die Szene hat alles, was in %1 ist.</translation>
    </message>
    <message>
        <source>Where is Unreal installed?</source>
        <translation>Wo ist Unreal installiert?</translation>
    </message>
    <message>
        <source>Unreal was not found there.</source>
        <translation>Unreal wurde dort nicht gefunden.</translation>
    </message>
    <message>
        <source>The encoding counts for the next text that you open or drop, if it is not Unicode.</source>
        <translation>Die Kodierung gilt für den nächsten Text, den Sie öffnen oder ablegen, wenn er nicht Unicode ist.</translation>
    </message>
    <message>
        <source>The unsaved work on %1 was not opened: Luxbench ended last time while opening it.</source>
        <translation>Die ungespeicherte Arbeit an %1 wurde nicht geöffnet: Luxbench endete letztes Mal beim Öffnen.</translation>
    </message>
    <message>
        <source>To try again, choose it in the File menu, under Open recent.</source>
        <translation>Um es erneut zu versuchen, wählen Sie sie im Menü Datei unter den zuletzt geöffneten.</translation>
    </message>
    <message>
        <source>Saving was stopped. Your work is not saved.</source>
        <translation>Das Speichern wurde gestoppt. Ihre Arbeit ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>%1 aktualisiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n of these actors are here already.</source>
        <translation>
            <numerusform>%n dieser Actors ist schon hier.</numerusform>
            <numerusform>%n dieser Actors sind schon hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Add as copies</source>
        <translation>Als Kopien hinzufügen</translation>
    </message>
    <message>
        <source>Keep your edits as a Luxbench file? The level is never changed.</source>
        <translation>Ihre Änderungen als Luxbench-Datei behalten? Das Level wird nie geändert.</translation>
    </message>
</context>
<context>
    <name>luxbench::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::FindingView</name>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnehmen</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>Ausnahme löschen</translation>
    </message>
    <message>
        <source>Reason for the waiver</source>
        <translation>Begründung der Ausnahme</translation>
    </message>
    <message>
        <source>On purpose? Say why, and waive it</source>
        <translation>Absicht? Begründen und ausnehmen</translation>
    </message>
    <message>
        <source>Waive all</source>
        <translation>Alle ausnehmen</translation>
    </message>
    <message>
        <source>Waives every finding of this kind in the level, later ones too.</source>
        <translation>Nimmt jeden Befund dieser Art im Level aus, auch spätere.</translation>
    </message>
    <message>
        <source>Fix: %1. Open %2, and choose This level, to preview it.</source>
        <translation>Abhilfe: %1. Öffnen Sie für eine Vorschau %2 und wählen Sie „Dieses Level“.</translation>
    </message>
    <message>
        <source>Working out the fix</source>
        <translation>Korrektur wird berechnet</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Beheben</translation>
    </message>
</context>
<context>
    <name>luxbench::FloorsPanel</name>
    <message>
        <source>Fill light</source>
        <translation>Fülllicht</translation>
    </message>
    <message>
        <source>Add a light here</source>
        <translation>Hier ein Licht hinzufügen</translation>
    </message>
    <message>
        <source>Dark and blown-out places</source>
        <translation>Dunkle und ausgebrannte Stellen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Measuring the floors</source>
        <translation>Böden werden gemessen</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Es wurde gestoppt.</translation>
    </message>
    <message>
        <source>Measuring the floors…</source>
        <translation>Böden werden gemessen…</translation>
    </message>
    <message>
        <source>No floor that can be walked was found.</source>
        <translation>Kein begehbarer Boden gefunden.</translation>
    </message>
    <message>
        <source>All %1 m² of floor show well at their exposure.</source>
        <translation>Alle %1 m² Boden sind bei ihrer Belichtung gut zu sehen.</translation>
    </message>
    <message>
        <source>%1 of %2 m² of floor look black. Click a place to go there.</source>
        <translation>%1 von %2 m² Boden wirken schwarz. Klicken Sie auf eine Stelle, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Licht hinzufügen</translation>
    </message>
</context>
<context>
    <name>luxbench::Gauge</name>
    <message>
        <source>0 is the lowest reading that the meter has seen and 1 the highest, on a log scale. The bar is the smoothed reading.</source>
        <translation>0 ist der kleinste bisherige Messwert des Sensors, 1 der größte, logarithmisch skaliert. Der Balken ist der geglättete Messwert.</translation>
    </message>
    <message>
        <source>%1, smoothed %2</source>
        <translation>%1, geglättet %2</translation>
    </message>
    <message>
        <source>Move it, to find its range</source>
        <translation>Bewegen, um den Bereich zu finden</translation>
    </message>
</context>
<context>
    <name>luxbench::HistogramChart</name>
    <message>
        <source>Luminance histogram</source>
        <translation>Leuchtdichte-Histogramm</translation>
    </message>
    <message>
        <source>The picture&apos;s pixels by EV100. Amber is the part that is metered, the green band is the range that exposure may take, and the line is where it settles.</source>
        <translation>Die Pixel des Bilds nach EV100. Orange ist der gemessene Teil, das grüne Band der zulässige Belichtungsbereich und die Linie der Wert, auf den sie sich einstellt.</translation>
    </message>
</context>
<context>
    <name>luxbench::HourSlider</name>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>The time of day. It turns the sun.</source>
        <translation>Die Tageszeit. Sie dreht die Sonne.</translation>
    </message>
</context>
<context>
    <name>luxbench::LayoutPage</name>
    <message>
        <source>Lay out lamps</source>
        <translation>Leuchten anordnen</translation>
    </message>
    <message>
        <source>Layout zone</source>
        <translation>Zone der Anordnung</translation>
    </message>
    <message>
        <source>Layout fixture</source>
        <translation>Leuchte der Anordnung</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>Richtwert</translation>
    </message>
    <message>
        <source>Mounting height</source>
        <translation>Montagehöhe</translation>
    </message>
    <message>
        <source>Mean lux</source>
        <translation>Mittlere Lux</translation>
    </message>
    <message>
        <source>Uniformity</source>
        <translation>Gleichmäßigkeit</translation>
    </message>
    <message>
        <source>Lamp count</source>
        <translation>Leuchtenzahl</translation>
    </message>
    <message>
        <source>Keep its radius</source>
        <translation>Radius behalten</translation>
    </message>
    <message>
        <source>Off, the radius keeps 90% in the far corner of each lamp&apos;s own patch.</source>
        <translation>Wenn aus, erhält der Radius 90 % in der fernsten Ecke des Felds jeder Leuchte.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>The area to light.</source>
        <translation>Die zu beleuchtende Fläche.</translation>
    </message>
    <message>
        <source>Fixture</source>
        <translation>Leuchte</translation>
    </message>
    <message>
        <source>The lamp to repeat. If it is the selected light, the selection and its twins over the zone make way.</source>
        <translation>Die zu wiederholende Leuchte. Ist es das ausgewählte Licht, werden die Auswahl und gleiche Lichter über der Zone ersetzt.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How high over the zone the lamps hang.</source>
        <translation>Wie hoch die Leuchten über der Zone hängen.</translation>
    </message>
    <message>
        <source>Fills in a usual mean and uniformity for a room. It is no claim of compliance.</source>
        <translation>Trägt übliche Werte für Mittel und Gleichmäßigkeit eines Raums ein. Das ist keine Aussage zur Normkonformität.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>What the lamps alone should give, on average.</source>
        <translation>Was die Leuchten allein im Mittel liefern sollen.</translation>
    </message>
    <message>
        <source>The least lux over the mean.</source>
        <translation>Kleinster Lux-Wert geteilt durch das Mittel.</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>How many to try. 0 finds the fewest that will do.</source>
        <translation>Wie viele versucht werden. 0 sucht die kleinste ausreichende Zahl.</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light to repeat, or choose a real lamp as the fixture.</source>
        <translation>Wählen Sie ein Punkt-, Spot- oder Rect-Licht zum Wiederholen aus oder eine echte Lampe als Leuchte.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>The selected light</source>
        <translation>Gewähltes Licht</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>minimal</translation>
    </message>
</context>
<context>
    <name>luxbench::LevelBar</name>
    <message>
        <source>Unreal project</source>
        <translation>Unreal-Projekt</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>On change</source>
        <translation>Bei Änderung</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stops reading. The scene stays as it is.</source>
        <translation>Bricht das Lesen ab. Die Szene bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Close the Unreal project</source>
        <translation>Unreal-Projekt schließen</translation>
    </message>
    <message>
        <source>The project&apos;s levels. Luxbench only reads them, and never writes into the project.</source>
        <translation>Die Levels des Projekts. Luxbench liest sie nur und schreibt nie in das Projekt.</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>Reload on change</source>
        <translation>Bei Änderung neu laden</translation>
    </message>
    <message>
        <source>Reading the level</source>
        <translation>Level wird gelesen</translation>
    </message>
    <message>
        <source>%v of %m files</source>
        <translation>%v von %m Dateien</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The files have changed since they were read.</source>
        <translation>Die Dateien haben sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>%1 is not set (%2)</source>
        <translation>%1 ist nicht gesetzt (%2)</translation>
    </message>
    <message>
        <source>%1 = %2 (%3)</source>
        <translation>%1 = %2 (%3)</translation>
    </message>
    <message>
        <source>Where the settings came from:</source>
        <translation>Herkunft der Einstellungen:</translation>
    </message>
    <message>
        <source>Reads the level again, as one undo step. What you added or changed here stays.</source>
        <translation>Liest das Level neu ein, als ein Rückgängig-Schritt. Was Sie hier hinzugefügt oder geändert haben, bleibt.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Lists the values that were changed both here and in the editor.</source>
        <translation>Zeigt die Werte, die sowohl hier als auch im Editor geändert wurden.</translation>
    </message>
    <message>
        <source>Reloads when the editor saves the level, a Blueprint of it or the settings. What you added or changed here stays.</source>
        <translation>Lädt neu, wenn der Editor das Level, einen seiner Blueprints oder die Einstellungen speichert. Was Sie hier hinzugefügt oder geändert haben, bleibt.</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>Werte des Editors übernehmen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Your values stay, and this list is cleared.</source>
        <translation>Ihre Werte bleiben, und diese Liste wird geleert.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Switches data layers, lighting scenarios and sublevels. At first they are as the game starts.</source>
        <translation>Schaltet Data Layers, Lighting Scenarios und Sublevels. Anfangs sind sie wie beim Spielstart.</translation>
    </message>
    <message>
        <source>data layer</source>
        <translation>Data Layer</translation>
    </message>
    <message>
        <source>sublevel</source>
        <translation>Sublevel</translation>
    </message>
    <message>
        <source>lighting scenario</source>
        <translation>Lighting Scenario</translation>
    </message>
    <message>
        <source>Lists every project setting, and where it came from, in the log.</source>
        <translation>Listet jede Projekteinstellung und ihre Herkunft im Protokoll.</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>Diese Werte wurden hier und im Editor geändert. Vorher ist Ihr Wert, Nachher der des Editors.</translation>
    </message>
</context>
<context>
    <name>luxbench::LevelSession</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reloaded %1: %2.</source>
        <translation>%1 neu geladen: %2.</translation>
    </message>
    <message>
        <source>Some values were changed both here and in the editor. Yours stay: see Conflicts, at the top.</source>
        <translation>Einige Werte wurden hier und im Editor geändert. Ihre bleiben: siehe Konflikte, oben.</translation>
    </message>
</context>
<context>
    <name>luxbench::LinkBar</name>
    <message>
        <source>Connect to the editor…</source>
        <translation>Mit dem Editor verbinden…</translation>
    </message>
    <message>
        <source>Pull a level from a running editor, and send changes back in one click.</source>
        <translation>Ein Level aus einem laufenden Editor holen und Änderungen mit einem Klick zurücksenden.</translation>
    </message>
    <message>
        <source>Address…</source>
        <translation>Adresse…</translation>
    </message>
    <message>
        <source>Where to look for editors</source>
        <translation>Wo nach Editoren gesucht wird</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Your edits stay here.</source>
        <translation>Ihre Änderungen bleiben hier.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Send each edit</source>
        <translation>Jede Änderung senden</translation>
    </message>
    <message>
        <source>Compares its direct light with ours, on small cards. Your level stays as it is.</source>
        <translation>Vergleicht sein direktes Licht mit unserem, auf kleinen Karten. Ihr Level bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Reads the editor&apos;s actors, with its unsaved edits. Your edits stay.</source>
        <translation>Liest die Actors des Editors, samt ungespeicherter Änderungen. Ihre Änderungen bleiben.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>Setzt nur, was Sie geändert haben, als ein Rückgängig-Schritt im Editor.</translation>
    </message>
    <message>
        <source>Follows the editor&apos;s selection and viewport camera.</source>
        <translation>Folgt der Auswahl und der Viewport-Kamera des Editors.</translation>
    </message>
    <message>
        <source>From now on, sends an actor&apos;s changes when you finish an edit.</source>
        <translation>Sendet ab jetzt die Änderungen eines Actors, sobald Sie eine Bearbeitung beenden.</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>Ganzes Level</translation>
    </message>
    <message>
        <source>Editor&apos;s selection</source>
        <translation>Auswahl des Editors</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>%n Änderung senden</numerusform>
            <numerusform>%n Änderungen senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to send</source>
        <translation>Nichts zu senden</translation>
    </message>
    <message>
        <source>Cannot send: why?</source>
        <translation>Senden geht nicht: warum?</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>luxbench::LogButton</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Log (%1)</source>
        <translation>Protokoll (%1)</translation>
    </message>
    <message>
        <source>What was skipped, assumed, converted or refused</source>
        <translation>Was übersprungen, angenommen, umgerechnet oder abgelehnt wurde</translation>
    </message>
</context>
<context>
    <name>luxbench::LookComparison</name>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Wischblende</translation>
    </message>
    <message>
        <source>Difference in stops</source>
        <translation>Unterschied in Blenden</translation>
    </message>
    <message>
        <source>Compare looks</source>
        <translation>Looks vergleichen</translation>
    </message>
    <message>
        <source>Left look</source>
        <translation>Linker Look</translation>
    </message>
    <message>
        <source>Right look</source>
        <translation>Rechter Look</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>%1 against %2, in stops</source>
        <translation>%1 gegen %2, in Blenden</translation>
    </message>
    <message>
        <source>%1, at EV100 %2</source>
        <translation>%1, bei EV100 %2</translation>
    </message>
</context>
<context>
    <name>luxbench::LooksBar</name>
    <message>
        <source>Add a look</source>
        <translation>Look hinzufügen</translation>
    </message>
    <message>
        <source>Next look</source>
        <translation>Nächster Look</translation>
    </message>
    <message>
        <source>Compare looks…</source>
        <translation>Looks vergleichen…</translation>
    </message>
    <message>
        <source>Rename the look…</source>
        <translation>Look umbenennen…</translation>
    </message>
    <message>
        <source>Delete the look</source>
        <translation>Look löschen</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Looks</translation>
    </message>
    <message>
        <source>L flips between the looks. Double-click one to rename it.</source>
        <translation>L wechselt zwischen den Looks. Doppelklick benennt einen um.</translation>
    </message>
    <message>
        <source>+ Look</source>
        <translation>+ Look</translation>
    </message>
    <message>
        <source>Adds a copy of the lights and the exposure, to change freely. The geometry is shared.</source>
        <translation>Fügt eine frei änderbare Kopie der Lichter und der Belichtung hinzu. Die Geometrie ist gemeinsam.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Switch looks</source>
        <translation>Look wechseln</translation>
    </message>
    <message>
        <source>Rename the look</source>
        <translation>Look umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Another look has that name.</source>
        <translation>Ein anderer Look hat diesen Namen.</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxEditor</name>
    <message>
        <source>Lux where it shines</source>
        <translation>Lux, wohin es scheint</translation>
    </message>
    <message>
        <source>Lux on the work plane</source>
        <translation>Lux auf der Nutzebene</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>Mittel der Nutzebene</translation>
    </message>
    <message>
        <source>What all the light gives there. Type the lux that you want, and this light&apos;s Intensity follows.</source>
        <translation>Was alles Licht dort ergibt. Tippen Sie die gewünschten Lux; die Intensity dieses Lichts folgt.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>This light cannot make it %1 lx.</source>
        <translation>Dieses Licht kann keine %1 lx erreichen.</translation>
    </message>
    <message>
        <source>Make it give %1 lx</source>
        <translation>Auf %1 lx bringen</translation>
    </message>
    <message>
        <source>Lux on %1</source>
        <translation>Lux auf %1</translation>
    </message>
    <message>
        <source>It shines on nothing</source>
        <translation>Es scheint auf nichts</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxMapPlot</name>
    <message>
        <source>lux</source>
        <translation>Lux</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxView</name>
    <message>
        <source>Lux map</source>
        <translation>Lux-Karte</translation>
    </message>
    <message>
        <source>Pick a light above and click to place it,
or copy lights in Unreal and press Ctrl+V here.</source>
        <translation>Oben ein Licht wählen und per Klick platzieren,
oder Lichter in Unreal kopieren und hier Strg+V drücken.</translation>
    </message>
    <message>
        <source>%1 lx</source>
        <translation>%1 lx</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>lights that reach here: %1</source>
        <translation>Lichter in Reichweite: %1</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 cm</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Path corner</source>
        <translation>Pfadecke</translation>
    </message>
    <message>
        <source>%1. Esc cancels.</source>
        <translation>%1. Esc bricht ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden. Ctrl+H shows all.</source>
        <translation>
            <numerusform>%n ausgeblendet. Strg+H zeigt alle.</numerusform>
            <numerusform>%n ausgeblendet. Strg+H zeigt alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solo: only some lights are shown</source>
        <translation>Solo: nur einige Lichter werden gezeigt</translation>
    </message>
    <message>
        <source>cost here: %1</source>
        <translation>Kosten hier: %1</translation>
    </message>
</context>
<context>
    <name>luxbench::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Paste from Unreal</source>
        <translation>Aus Unreal einfügen</translation>
    </message>
    <message>
        <source>Select lights or volumes in the editor, press Ctrl+C there, and Ctrl+V here.</source>
        <translation>Lichter oder Volumes im Editor auswählen, dort Strg+C und hier Strg+V drücken.</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>der abgelegte Text</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
</context>
<context>
    <name>luxbench::ManualWindow</name>
    <message>
        <source>Luxbench manual</source>
        <translation>Luxbench-Handbuch</translation>
    </message>
    <message>
        <source>Manual page</source>
        <translation>Handbuchseite</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>luxbench::Menus</name>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Check in your editor</source>
        <translation>Im eigenen Editor prüfen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Save a &amp;plot</source>
        <translation>&amp;Diagramm speichern</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Save a plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Picture (*.png);;Numbers (*.csv)</source>
        <translation>Bild (*.png);;Zahlen (*.csv)</translation>
    </message>
    <message>
        <source>The plot was not saved.</source>
        <translation>Das Diagramm wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>No plot is in sight</source>
        <translation>Kein Diagramm sichtbar</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;Paste from Unreal</source>
        <translation>Aus Unreal &amp;einfügen</translation>
    </message>
    <message>
        <source>Copy the scene for Unreal</source>
        <translation>Szene für Unreal kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy the selection for Unreal</source>
        <translation>Auswahl für Unreal &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Drop to the &amp;floor</source>
        <translation>Auf den &amp;Boden setzen</translation>
    </message>
    <message>
        <source>Drop to the floor</source>
        <translation>Auf den Boden setzen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Grundriss</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Frame everything</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;Check it in your editor</source>
        <translation>Im eigenen &amp;Editor prüfen</translation>
    </message>
    <message>
        <source>&amp;About Luxbench</source>
        <translation>Über &amp;Luxbench</translation>
    </message>
    <message>
        <source>About Luxbench</source>
        <translation>Über Luxbench</translation>
    </message>
    <message>
        <source>Luxbench %1 works out what Unreal Engine will do with your lights and exposure.

Its paste format follows real editor output, but has not been tried in a running editor.

Free software under the GNU GPL, version 3, with no warranty. Not affiliated with Epic Games.</source>
        <translation>Luxbench %1 berechnet, was die Unreal Engine aus Ihren Lichtern und Ihrer Belichtung macht.

Das Einfügeformat folgt echten Editor-Ausgaben, wurde aber in keinem laufenden Editor erprobt.

Freie Software unter der GNU GPL, Version 3, ohne Gewährleistung. Nicht mit Epic Games verbunden.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>Tageslicht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Export with a pre&amp;view</source>
        <translation>Mit &amp;Vorschau exportieren</translation>
    </message>
    <message>
        <source>&amp;Send to Unreal</source>
        <translation>An Unreal &amp;senden</translation>
    </message>
    <message>
        <source>&amp;Hide in the views</source>
        <translation>In den Ansichten aus&amp;blenden</translation>
    </message>
    <message>
        <source>Show all that is hidden</source>
        <translation>Alles Ausgeblendete zeigen</translation>
    </message>
    <message>
        <source>Size its radius</source>
        <translation>Seinen Radius bemessen</translation>
    </message>
    <message>
        <source>Use a lamp from the library</source>
        <translation>Eine Lampe aus der Bibliothek verwenden</translation>
    </message>
    <message>
        <source>Calculate, or find a command</source>
        <translation>Rechnen oder einen Befehl finden</translation>
    </message>
    <message>
        <source>Find the dark places</source>
        <translation>Dunkle Stellen finden</translation>
    </message>
    <message>
        <source>Audit the cost of the lights</source>
        <translation>Kosten der Lichter prüfen</translation>
    </message>
    <message>
        <source>Plan and camera</source>
        <translation>Grundriss und Kamera</translation>
    </message>
</context>
<context>
    <name>luxbench::MeterDiagram</name>
    <message>
        <source>Where the reading comes from</source>
        <translation>Woher der Messwert stammt</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>%1 by %2 cm, in %3 by %4 cells</source>
        <translation>%1 × %2 cm, in %3 × %4 Zellen</translation>
    </message>
    <message>
        <source>No light reaches this meter.</source>
        <translation>Kein Licht erreicht diesen Sensor.</translation>
    </message>
    <message>
        <source>What it sees, %1° wide</source>
        <translation>Blickfeld, %1° breit</translation>
    </message>
    <message>
        <source>What it sees toward -Y, +X and +Y; then -X, up and down</source>
        <translation>Blick nach -Y, +X und +Y; dann -X, oben und unten</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>Lux</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>luxbench::MeterMarks</name>
    <message>
        <source>mean %1 lx</source>
        <translation>Mittel %1 lx</translation>
    </message>
    <message>
        <source>lit above %1</source>
        <translation>beleuchtet über %1</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>verborgen unter %1</translation>
    </message>
</context>
<context>
    <name>luxbench::MetersPanel</name>
    <message>
        <source>Save CSV…</source>
        <translation>CSV speichern…</translation>
    </message>
    <message>
        <source>Every meter&apos;s reading, each sample of a path and each cell of a zone.</source>
        <translation>Der Messwert jedes Sensors, jeder Punkt eines Pfads und jede Zelle einer Zone.</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Click a meter to select it and see it in full</source>
        <translation>Einen Sensor anklicken, um ihn auszuwählen und ganz zu sehen</translation>
    </message>
    <message>
        <source>A meter reads the light at one place.
A path finds where a walker is lit or hidden.
A zone gives the mean and uniformity of an area.

Exposure never moves them.</source>
        <translation>Ein Sensor misst das Licht an einer Stelle.
Ein Pfad zeigt, wo eine Figur beleuchtet oder verborgen ist.
Eine Zone liefert Mittel und Gleichmäßigkeit einer Fläche.

Die Belichtung beeinflusst sie nie.</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Lead a path away from the selected light, or along the work plane.</source>
        <translation>Führt einen Pfad vom ausgewählten Licht weg oder die Nutzebene entlang.</translation>
    </message>
    <message>
        <source>Place one in the middle of the work plane.</source>
        <translation>In der Mitte der Nutzebene platzieren.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
</context>
<context>
    <name>luxbench::MigrationPanel</name>
    <message>
        <source>One unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>To extended range</source>
        <translation>Zum erw. Bereich</translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation>Andere Engine</translation>
    </message>
    <message>
        <source>Make physical</source>
        <translation>Physikalisch</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Target unit</source>
        <translation>Zieleinheit</translation>
    </message>
    <message>
        <source>Pin the old defaults</source>
        <translation>Alte Standards fixieren</translation>
    </message>
    <message>
        <source>Target engine</source>
        <translation>Ziel-Engine</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>With a file…</source>
        <translation>Mit Datei…</translation>
    </message>
    <message>
        <source>Shows what differs between that earlier scene and this one</source>
        <translation>Zeigt, worin sich jene frühere Szene von dieser unterscheidet</translation>
    </message>
    <message>
        <source>With what was read</source>
        <translation>Mit Eingelesenem</translation>
    </message>
    <message>
        <source>Shows what has changed here since the actors came from the editor</source>
        <translation>Zeigt, was sich hier geändert hat, seit die Actors aus dem Editor kamen</translation>
    </message>
    <message>
        <source>Limits that no volume ticks go from 0.03 and 8 cd/m² to EV100 -10 and 20 with the switch. This keeps the old ones in an unbound volume.</source>
        <translation>Grenzen, die kein Volume überschreibt, wechseln beim Umschalten von 0.03 und 8 cd/m² zu EV100 -10 und 20. Dies bewahrt die alten in einem unbegrenzten Volume.</translation>
    </message>
    <message>
        <source>Each migration changes the numbers and keeps the picture</source>
        <translation>Jede Migration ändert die Zahlen und erhält das Bild</translation>
    </message>
    <message>
        <source>The unit for every point, spot and rect light</source>
        <translation>Die Einheit für jedes Punkt-, Spot- und Rect-Licht</translation>
    </message>
    <message>
        <source>The version to move to, from the one chosen at the top of the window</source>
        <translation>Die Zielversion, ausgehend von der oben im Fenster gewählten</translation>
    </message>
    <message>
        <source>49.74 turns a point light&apos;s Unitless number into as many lumens.</source>
        <translation>49.74 macht aus der Unitless-Zahl eines Punktlichts ebenso viele Lumen.</translation>
    </message>
    <message>
        <source>Convert every light to</source>
        <translation>Alle Lichter umrechnen in</translation>
    </message>
    <message>
        <source>Move to Unreal</source>
        <translation>Wechsel zu Unreal</translation>
    </message>
    <message>
        <source>Multiply all light by</source>
        <translation>Alles Licht mal</translation>
    </message>
    <message>
        <source>This cannot be migrated as it is.</source>
        <translation>Dies lässt sich so nicht migrieren.</translation>
    </message>
    <message>
        <source>From %1 to this scene.</source>
        <translation>Von %1 zu dieser Szene.</translation>
    </message>
    <message>
        <source>Since it was read from the editor.</source>
        <translation>Seit dem Einlesen aus dem Editor.</translation>
    </message>
    <message>
        <source>Nothing here was read from the editor. Choose a file to compare with.</source>
        <translation>Nichts hier stammt aus dem Editor. Wählen Sie eine Datei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Could not open the file to compare with.</source>
        <translation>Die Vergleichsdatei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Scenes (%1);;All files (*)</source>
        <translation>Szenen (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Stopped. Choose again above to start again.</source>
        <translation>Angehalten. Wählen Sie oben erneut, um neu zu starten.</translation>
    </message>
    <message>
        <source>Working out the changes</source>
        <translation>Änderungen werden berechnet</translation>
    </message>
    <message>
        <source>Reading the file to compare with</source>
        <translation>Vergleichsdatei wird gelesen</translation>
    </message>
    <message>
        <source>Convert the lights</source>
        <translation>Lichter umrechnen</translation>
    </message>
    <message>
        <source>Convert the limits</source>
        <translation>Grenzen umrechnen</translation>
    </message>
    <message>
        <source>Move to that engine</source>
        <translation>Zu dieser Engine wechseln</translation>
    </message>
    <message>
        <source>Multiply the light</source>
        <translation>Licht multiplizieren</translation>
    </message>
    <message>
        <source>Done; one undo takes it back. The Changes tab sends it to the editor.</source>
        <translation>Fertig; ein Rückgängig nimmt es zurück. Der Tab Änderungen sendet es an den Editor.</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerModel</name>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Kelvin</source>
        <translation>Kelvin</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilität</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Only for the views. Readings and exports keep every light.</source>
        <translation>Nur für die Ansichten. Messwerte und Exporte behalten jedes Licht.</translation>
    </message>
    <message>
        <source>The light&apos;s folder. Double-click, and type a name to put the selected lights in a group.</source>
        <translation>Der Ordner des Lichts. Doppelklicken und einen Namen tippen, um die gewählten Lichter zu gruppieren.</translation>
    </message>
    <message>
        <source>Double-click to type a temperature, or 0 to switch it off.</source>
        <translation>Doppelklicken, um eine Temperatur zu tippen; 0 schaltet sie aus.</translation>
    </message>
    <message>
        <source>Double-click to change it on every selected light.</source>
        <translation>Doppelklicken, um es an jedem gewählten Licht zu ändern.</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerPanel</name>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Dimmer</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation>Gruppe wählen</translation>
    </message>
    <message>
        <source>Selects the lights of a group. Type a name in the Group column to make one.</source>
        <translation>Wählt die Lichter einer Gruppe. Ein Name in der Spalte Gruppe legt eine an.</translation>
    </message>
    <message>
        <source>Changes the Intensity of every selected light. Each stop doubles or halves it.</source>
        <translation>Ändert die Intensity jedes gewählten Lichts. Jede Blende verdoppelt oder halbiert sie.</translation>
    </message>
    <message>
        <source>Light mixer</source>
        <translation>Lichtmischer</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>Alle Lichter</translation>
    </message>
    <message>
        <source>Select lights to dim them</source>
        <translation>Lichter zum Dimmen wählen</translation>
    </message>
    <message numerus="yes">
        <source>on %n light(s)</source>
        <translation>
            <numerusform>auf %n Licht</numerusform>
            <numerusform>auf %n Lichtern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::ModeBar</name>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Grid snap</source>
        <translation>Rasterfang</translation>
    </message>
    <message>
        <source>Angle snap</source>
        <translation>Winkelfang</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Nothing moves by accident.</source>
        <translation>Nichts wird versehentlich bewegt.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Hold Shift to keep to one axis, and Alt to drag a copy.</source>
        <translation>Umschalt beschränkt auf eine Achse, Alt zieht eine Kopie.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag the ring around the selection.</source>
        <translation>Den Ring um die Auswahl ziehen.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Drag the square around the selection. It scales a light&apos;s radius.</source>
        <translation>Das Quadrat um die Auswahl ziehen. Bei einem Licht skaliert es den Radius.</translation>
    </message>
    <message>
        <source>Hide helpers</source>
        <translation>Hilfen ausblenden</translation>
    </message>
    <message>
        <source>Shows the map alone.</source>
        <translation>Zeigt nur die Karte.</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Nächstes Werkzeug</translation>
    </message>
</context>
<context>
    <name>luxbench::NoticeLog</name>
    <message>
        <source>What was skipped, assumed, converted or refused is listed here.</source>
        <translation>Hier steht, was übersprungen, angenommen, umgerechnet oder abgelehnt wurde.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>luxbench::OneLightPage</name>
    <message>
        <source>Solve one light</source>
        <translation>Ein Licht lösen</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Messen auf</translation>
    </message>
    <message>
        <source>Lux</source>
        <translation>Lux</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>Mittelgrau</translation>
    </message>
    <message>
        <source>Under the key</source>
        <translation>Unter Führung</translation>
    </message>
    <message>
        <source>Lux wanted</source>
        <translation>Soll-Lux</translation>
    </message>
    <message>
        <source>Stops under the key</source>
        <translation>Blenden unter dem Führungslicht</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Key light</source>
        <translation>Führungslicht</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>The meter or zone to read. The work plane is read by its mean.</source>
        <translation>Der Sensor oder die Zone für die Messung. Bei der Nutzebene zählt das Mittel.</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>What it should read, with all other light.</source>
        <translation>Der gewünschte Messwert, samt allem übrigen Licht.</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Each stop halves the light. A negative number is over the key.</source>
        <translation>Jede Blende halbiert das Licht. Eine negative Zahl liegt über dem Führungslicht.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>The light to compare with.</source>
        <translation>Das Licht, mit dem verglichen wird.</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>All the light there counts. A zone and the work plane are read by their mean.</source>
        <translation>Alles Licht dort zählt. Bei einer Zone und der Nutzebene zählt das Mittel.</translation>
    </message>
    <message>
        <source>An 18% card there shows as middle grey, at the Exposure tab&apos;s settings.</source>
        <translation>Eine 18-%-Graukarte erscheint dort mit den Einstellungen im Tab Belichtung mittelgrau.</translation>
    </message>
    <message>
        <source>Compares this light alone with the key alone.</source>
        <translation>Vergleicht nur dieses Licht mit dem Führungslicht allein.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 lights, as one</source>
        <translation>%1 Lichter, als eines</translation>
    </message>
    <message>
        <source>Select a light, and say what it should give.</source>
        <translation>Wählen Sie ein Licht aus und geben Sie an, was es liefern soll.</translation>
    </message>
    <message>
        <source>There is no other light to be the key.</source>
        <translation>Es gibt kein anderes Licht als Führungslicht.</translation>
    </message>
    <message>
        <source>Target type</source>
        <translation>Zielart</translation>
    </message>
</context>
<context>
    <name>luxbench::OpeningsEditor</name>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Sill</source>
        <translation>Brüstung</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>Neue Tür</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>Neues Fenster</translation>
    </message>
    <message>
        <source>In centimetres. The offset is from the middle of the wall, and the sill is the height of the lower edge. Drag an opening&apos;s handle in the plan to move it.</source>
        <translation>In Zentimetern. Der Versatz gilt ab Wandmitte, die Brüstung ist die Höhe der Unterkante. Zum Verschieben den Griff einer Öffnung im Grundriss ziehen.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>Opening %1 wall</source>
        <translation>Öffnung %1 Wand</translation>
    </message>
    <message>
        <source>Remove opening %1</source>
        <translation>Öffnung %1 entfernen</translation>
    </message>
    <message>
        <source>Opening %1 %2</source>
        <translation>Öffnung %1 %2</translation>
    </message>
</context>
<context>
    <name>luxbench::Outbox</name>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>luxbench::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerModel</name>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>bounded</source>
        <translation>begrenzt</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Hides it in the views. Readings and exports keep it.</source>
        <translation>Blendet es in den Ansichten aus. Messwerte und Exporte behalten es.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>The views show only the selected lights (Alt+S). Readings and exports keep them all.</source>
        <translation>Die Ansichten zeigen nur die ausgewählten Lichter (Alt+S). Messwerte und Exporte behalten alle.</translation>
    </message>
    <message>
        <source>Finds words in a label, folder, kind or note (Ctrl+F).</source>
        <translation>Findet Wörter in Name, Ordner, Art oder Hinweis (Strg+F).</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Lists the meshes and shapes too.</source>
        <translation>Listet auch die Meshes und Formen.</translation>
    </message>
    <message>
        <source>Geometry (%1)</source>
        <translation>Geometrie (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::PathPlot</name>
    <message>
        <source>Readings along the path</source>
        <translation>Messwerte entlang des Pfads</translation>
    </message>
    <message>
        <source>Drag a threshold to change it</source>
        <translation>Eine Schwelle ziehen, um sie zu ändern</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>Geglättet</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>cm along the path (dashed: smoothed)</source>
        <translation>cm auf dem Pfad (gestrichelt: geglättet)</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>normiert</translation>
    </message>
    <message>
        <source>lit above %1</source>
        <translation>beleuchtet über %1</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>verborgen unter %1</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>luxbench::PhotographPage</name>
    <message>
        <source>Key distance</source>
        <translation>Abstand des Führungslichts</translation>
    </message>
    <message>
        <source>Photograph&apos;s exposure</source>
        <translation>Belichtung des Fotos</translation>
    </message>
    <message>
        <source>Photograph&apos;s key</source>
        <translation>Führungslicht des Fotos</translation>
    </message>
    <message>
        <source>Middle grey by compensation</source>
        <translation>Mittelgrau per Korrektur</translation>
    </message>
    <message>
        <source>Middle grey by light</source>
        <translation>Mittelgrau per Licht</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>Führung in</translation>
    </message>
    <message>
        <source>From the key to the subject. The key is the selected light, or else a new spot.</source>
        <translation>Vom Führungslicht zum Motiv. Führungslicht ist das ausgewählte Licht, sonst ein neuer Spot.</translation>
    </message>
    <message>
        <source>Equivalent exposures</source>
        <translation>Gleichwertige Belichtungen</translation>
    </message>
    <message>
        <source>Sunny 16</source>
        <translation>Sunny 16</translation>
    </message>
    <message>
        <source>The same exposure</source>
        <translation>Dieselbe Belichtung</translation>
    </message>
    <message>
        <source>Or more light makes it 0.18. %1</source>
        <translation>Oder mehr Licht ergibt 0.18. %1</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Set exposure</source>
        <translation>Belichten</translation>
    </message>
    <message>
        <source>Set the key</source>
        <translation>Führung setzen</translation>
    </message>
</context>
<context>
    <name>luxbench::PolarDiagram</name>
    <message>
        <source>Polar diagram</source>
        <translation>Polardiagramm</translation>
    </message>
    <message>
        <source>The file&apos;s candelas by angle from the nadir. The first plane named is on the right. On the light, the nadir is +X, C0 is -Y and C90 is -Z.</source>
        <translation>Die Candela der Datei nach Winkel ab Nadir. Die zuerst genannte Ebene liegt rechts. Am Licht ist der Nadir +X, C0 ist -Y und C90 ist -Z.</translation>
    </message>
    <message>
        <source>A ring is %1 cd.</source>
        <translation>Ein Ring entspricht %1 cd.</translation>
    </message>
</context>
<context>
    <name>luxbench::PresetsPanel</name>
    <message>
        <source>Luxbench presets (*.json)</source>
        <translation>Luxbench-Presets (*.json)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Exposures</source>
        <translation>Belichtungen</translation>
    </message>
    <message>
        <source>Guide levels</source>
        <translation>Richtwerte</translation>
    </message>
    <message>
        <source>Luminances</source>
        <translation>Leuchtdichten</translation>
    </message>
    <message>
        <source>Albedos</source>
        <translation>Albedos</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>Preset verwenden</translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation>Auswahl sichern</translation>
    </message>
    <message>
        <source>Keeps each selected light, volume, shape or target as a studio preset, under its label.</source>
        <translation>Sichert jedes ausgewählte Licht, Volume, Ziel und jeden Körper unter seinem Namen als Studio-Preset.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes this studio preset.</source>
        <translation>Entfernt dieses Studio-Preset.</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Writes the studio&apos;s presets to a file for others to import.</source>
        <translation>Schreibt die Studio-Presets in eine Datei, die andere importieren können.</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>Presets suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Shows the presets with all these words in their name or kind.</source>
        <translation>Zeigt die Presets, deren Name oder Art all diese Wörter enthält.</translation>
    </message>
    <message>
        <source>The kind of preset to list.</source>
        <translation>Die Art der aufgelisteten Presets.</translation>
    </message>
    <message>
        <source>Preset source</source>
        <translation>Preset-Quelle</translation>
    </message>
    <message>
        <source>Preset list</source>
        <translation>Preset-Liste</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Adds the presets in a file to the studio&apos;s.</source>
        <translation>Fügt die Presets einer Datei den Studio-Presets hinzu.</translation>
    </message>
    <message>
        <source>The studio&apos;s presets cannot be read.</source>
        <translation>Die Studio-Presets sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Select a light and press Save selection to keep it here, or import a colleague&apos;s file.</source>
        <translation>Wählen Sie ein Licht aus und klicken Sie auf „Auswahl sichern“, um es hier abzulegen, oder importieren Sie eine Datei aus Ihrem Team.</translation>
    </message>
    <message>
        <source>No preset has those words.</source>
        <translation>Kein Preset enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Or drag it into the view.</source>
        <translation>Oder in die Ansicht ziehen.</translation>
    </message>
    <message>
        <source>The studio&apos;s own.</source>
        <translation>Studioeigenes Preset.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>The studio&apos;s presets are unchanged.</source>
        <translation>Die Studio-Presets sind unverändert.</translation>
    </message>
    <message>
        <source>Saved among the studio&apos;s presets.</source>
        <translation>In den Studio-Presets gesichert.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Presets importieren</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Share presets</source>
        <translation>Presets teilen</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Kind of preset</source>
        <translation>Art der Vorgabe</translation>
    </message>
    <message>
        <source>Use on the selected light</source>
        <translation>Auf gewähltes Licht anwenden</translation>
    </message>
    <message>
        <source>It keeps its place, kind, unit and radius.</source>
        <translation>Es behält Ort, Art, Einheit und Radius.</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES-Profile</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>Lampe hinzufügen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfilePanel</name>
    <message>
        <source>Save clean IES…</source>
        <translation>IES bereinigen…</translation>
    </message>
    <message>
        <source>Writes a plain type C file, in the form that Unreal reads rightly.</source>
        <translation>Schreibt eine einfache Typ-C-Datei in der Form, die Unreal richtig liest.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes the profile off the selected lights.</source>
        <translation>Entfernt das Profil von den ausgewählten Lichtern.</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Puts an IES or EULUMDAT file on the selected lights.</source>
        <translation>Legt eine IES- oder EULUMDAT-Datei auf die ausgewählten Lichter.</translation>
    </message>
    <message>
        <source>%1 has no profile. Load a maker&apos;s IES or LDT file, or drop one on any light, and the lux follows it.</source>
        <translation>%1 hat kein Profil. Laden Sie die IES- oder LDT-Datei eines Herstellers oder ziehen Sie eine auf ein Licht; die Lux folgen ihr dann.</translation>
    </message>
    <message>
        <source>%1 uses the asset %2, which is not evaluated. Load the IES file that it was made from.</source>
        <translation>%1 verwendet das Asset %2, das nicht ausgewertet wird. Laden Sie die IES-Datei, aus der es erstellt wurde.</translation>
    </message>
    <message>
        <source>Drop a maker&apos;s IES or LDT file on a light. With no point, spot or rect light selected, Load adds one.</source>
        <translation>Ziehen Sie die IES- oder LDT-Datei eines Herstellers auf ein Licht. Ist kein Punkt-, Spot- oder Rect-Licht ausgewählt, fügt Laden eines hinzu.</translation>
    </message>
    <message>
        <source>Real luminaires</source>
        <translation>Echte Leuchten</translation>
    </message>
    <message>
        <source>Peak %1 cd, %2° from the nadir</source>
        <translation>Spitze %1 cd, %2° ab Nadir</translation>
    </message>
    <message>
        <source>Flux %1 lm</source>
        <translation>Lichtstrom %1 lm</translation>
    </message>
    <message>
        <source>Beam angle %1 (at 50%)</source>
        <translation>Abstrahlwinkel %1 (bei 50 %)</translation>
    </message>
    <message>
        <source>Field angle %1 (at 10%)</source>
        <translation>Feldwinkel %1 (bei 10 %)</translation>
    </message>
    <message>
        <source>The lux here follows the clean file. Save that, import it, and make it the light&apos;s IES Texture.</source>
        <translation>Die Lux folgen hier der bereinigten Datei. Speichern und importieren Sie diese und setzen Sie sie als IES Texture des Lichts.</translation>
    </message>
    <message>
        <source>Unreal reads this file rightly. Import it, and make it the light&apos;s IES Texture.</source>
        <translation>Unreal liest diese Datei richtig. Importieren Sie sie und setzen Sie sie als IES Texture des Lichts.</translation>
    </message>
    <message>
        <source>%1 emits %2 lm, which is %3% of the file&apos;s flux.</source>
        <translation>%1 gibt %2 lm ab, also %3 % des Lichtstroms der Datei.</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>Profil laden</translation>
    </message>
    <message>
        <source>Luminaires (*.ies *.IES *.ldt *.LDT);;All files (*)</source>
        <translation>Leuchten (*.ies *.IES *.ldt *.LDT);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save a clean IES file</source>
        <translation>Bereinigte IES-Datei speichern</translation>
    </message>
    <message>
        <source>IES (*.ies)</source>
        <translation>IES (*.ies)</translation>
    </message>
    <message>
        <source>Saved %1. Import it into Unreal, and make it the light&apos;s IES Texture.</source>
        <translation>%1 gespeichert. Importieren Sie die Datei in Unreal und setzen Sie sie als IES Texture des Lichts.</translation>
    </message>
    <message>
        <source>Could not save the file.</source>
        <translation>Die Datei konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>Profil entfernen</translation>
    </message>
    <message>
        <source>Match the luminaire</source>
        <translation>An Leuchte angleichen</translation>
    </message>
    <message>
        <source>Read from the light&apos;s IES Texture in the Unreal project.</source>
        <translation>Aus der IES Texture des Lichts im Unreal-Projekt gelesen.</translation>
    </message>
    <message>
        <source>Match its brightness</source>
        <translation>Helligkeit angleichen</translation>
    </message>
    <message>
        <source>Match its shape</source>
        <translation>Form angleichen</translation>
    </message>
    <message>
        <source>Aim it down</source>
        <translation>Nach unten richten</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfileShelf</name>
    <message>
        <source>Use the profile</source>
        <translation>Profil verwenden</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES-Profile</translation>
    </message>
    <message>
        <source>Show a folder…</source>
        <translation>Ordner zeigen…</translation>
    </message>
    <message>
        <source>Shows the .ies and .ldt files in a folder, beside the scene&apos;s own profiles.</source>
        <translation>Zeigt die .ies- und .ldt-Dateien eines Ordners neben den Profilen der Szene.</translation>
    </message>
    <message>
        <source>A folder of IES files</source>
        <translation>Ein Ordner mit IES-Dateien</translation>
    </message>
    <message>
        <source>Reading the profiles</source>
        <translation>Profile werden gelesen</translation>
    </message>
    <message numerus="yes">
        <source>Read %n profile(s).</source>
        <translation>
            <numerusform>%n Profil gelesen.</numerusform>
            <numerusform>%n Profile gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it on the selected light</source>
        <translation>Auf gewähltes Licht legen</translation>
    </message>
    <message>
        <source>Add a light with it</source>
        <translation>Licht damit hinzufügen</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectBar</name>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>Erweiterter Bereich</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The Unreal version to calculate and export for</source>
        <translation>Die Unreal-Version, für die berechnet und exportiert wird</translation>
    </message>
    <message>
        <source>Match your project&apos;s r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange. On, exposure limits are EV100; off, the same numbers are cd/m². It is off unless DefaultEngine.ini turns it on.</source>
        <translation>Wie r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange in Ihrem Projekt einstellen. Wenn an, sind Belichtungsgrenzen EV100; wenn aus, sind dieselben Zahlen cd/m². Es ist aus, sofern DefaultEngine.ini es nicht einschaltet.</translation>
    </message>
    <message>
        <source>The unit for new lights and for the Outliner&apos;s list</source>
        <translation>Die Einheit für neue Lichter und die Liste im Outliner</translation>
    </message>
    <message>
        <source>Unreal %1 treats some lights differently.</source>
        <translation>Unreal %1 behandelt manche Lichter anders.</translation>
    </message>
    <message>
        <source>Inferred for %1: %2</source>
        <translation>Abgeleitet für %1: %2</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectWaivers</name>
    <message>
        <source>The project&apos;s waivers could not be read, so none of them applies.</source>
        <translation>Die Ausnahmen des Projekts waren nicht lesbar, daher gilt keine davon.</translation>
    </message>
    <message>
        <source>Keep the project&apos;s waivers in</source>
        <translation>Ausnahmen des Projekts speichern in</translation>
    </message>
    <message>
        <source>Waivers (*.json)</source>
        <translation>Ausnahmen (*.json)</translation>
    </message>
    <message>
        <source>The waivers were not changed.</source>
        <translation>Die Ausnahmen wurden nicht geändert.</translation>
    </message>
    <message>
        <source>Only %1 is read by itself. Give this file to the review command with --waivers.</source>
        <translation>Nur %1 wird automatisch gelesen. Übergeben Sie diese Datei dem Befehl review mit --waivers.</translation>
    </message>
</context>
<context>
    <name>luxbench::PropertyRowWidget</name>
    <message>
        <source>Reset %1 to the engine&apos;s default</source>
        <translation>%1 auf den Standard der Engine zurücksetzen</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>%1 für die Zeile im Editor kopieren</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>Im Editor erst die Einheit einstellen, dann einfügen.</translation>
    </message>
    <message>
        <source>In the editor, tick its override box too.</source>
        <translation>Im Editor auch das Override-Häkchen setzen.</translation>
    </message>
    <message>
        <source>Set by the Blueprint. A change here cannot be sent.</source>
        <translation>Vom Blueprint gesetzt. Eine Änderung hier lässt sich nicht senden.</translation>
    </message>
</context>
<context>
    <name>luxbench::ProposalView</name>
    <message>
        <source>Done: %1. One undo takes it back.</source>
        <translation>Fertig: %1. Ein Rückgängig nimmt es zurück.</translation>
    </message>
</context>
<context>
    <name>luxbench::QuickBox</name>
    <message>
        <source>Calculate, or find a command</source>
        <translation>Rechnen oder einen Befehl finden</translation>
    </message>
    <message>
        <source>Ctrl+K  800 lm spot 30</source>
        <translation>Strg+K  800 lm spot 30</translation>
    </message>
    <message>
        <source>Type &quot;800 lm spot 30&quot;, &quot;radius 3 m&quot;, &quot;300 lx&quot;, &quot;radius&quot; for the selected light, or the name of a command.</source>
        <translation>Tippen Sie &quot;800 lm spot 30&quot;, &quot;radius 3 m&quot;, &quot;300 lx&quot;, &quot;radius&quot; für das gewählte Licht oder den Namen eines Befehls.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Nothing found. Try a figure with its unit, such as 800 lm, 300 lx or radius 3 m.</source>
        <translation>Nichts gefunden. Versuchen Sie eine Zahl mit Einheit, etwa 800 lm, 300 lx oder radius 3 m.</translation>
    </message>
    <message>
        <source>Enter sets it</source>
        <translation>Enter setzt ihn</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiiPage</name>
    <message>
        <source>Shrink radii</source>
        <translation>Radien verkleinern</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>Alle Lichter</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>Die Lichter, die sich ändern dürfen.</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>Wählen Sie die Lichter aus, die sich ändern dürfen.</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>Kein sichtbarer Verlust</translation>
    </message>
    <message>
        <source>A smaller radius is cheaper to render. None grows, and locked lights stay.</source>
        <translation>Ein kleinerer Radius rendert günstiger. Keiner wächst, und gesperrte Lichter bleiben.</translation>
    </message>
    <message>
        <source>Recommended gives each light the radius of the Falloff tab. The other shrinks each until all that is lost together would move a grey card by one display level.</source>
        <translation>Empfohlen gibt jedem Licht den Radius aus dem Tab Abfall. Das andere verkleinert jeden, bis aller Verlust zusammen eine Graukarte um eine Anzeigestufe verschiebt.</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiusOffer</name>
    <message>
        <source>Recommended radius</source>
        <translation>Empfohlener Radius</translation>
    </message>
    <message>
        <source>Stop at this room</source>
        <translation>In diesem Raum enden</translation>
    </message>
    <message>
        <source>From cheap to faithful</source>
        <translation>Von günstig bis genau</translation>
    </message>
    <message>
        <source>Cheap dims the light early. Faithful loses nothing that shows at this exposure.</source>
        <translation>Günstig dämpft das Licht früh. Genau verliert nichts, was bei dieser Belichtung zu sehen ist.</translation>
    </message>
    <message>
        <source>Ends the light at the far wall of the room that it is in.</source>
        <translation>Beendet das Licht an der fernen Wand seines Raums.</translation>
    </message>
    <message>
        <source>Cheap</source>
        <translation>Günstig</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Set each light&apos;s own radius</source>
        <translation>Jedem Licht seinen Radius geben</translation>
    </message>
    <message>
        <source>Set radius %1 cm</source>
        <translation>Radius %1 cm setzen</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1.</source>
        <translation>Andere Lichter, die es überlappt: %1.</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1 now, %2 then.</source>
        <translation>Andere Lichter, die es überlappt: jetzt %1, dann %2.</translation>
    </message>
</context>
<context>
    <name>luxbench::ReadingView</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The mean luminance of what it sees.</source>
        <translation>Die mittlere Leuchtdichte des Blickfelds.</translation>
    </message>
    <message>
        <source>%1 fc. A grey card here is middle grey at the engine&apos;s EV100 %2, with no compensation.</source>
        <translation>%1 fc. Eine Graukarte ist hier ohne Korrektur beim Engine-EV100 %2 mittelgrau.</translation>
    </message>
    <message>
        <source>Face the light</source>
        <translation>Zum Licht drehen</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Follow the meter along the path at its own speed.</source>
        <translation>Folgt dem Sensor in seinem Tempo entlang des Pfads.</translation>
    </message>
    <message>
        <source>Reset range</source>
        <translation>Spanne löschen</translation>
    </message>
    <message>
        <source>Forget the lowest and highest readings seen so far.</source>
        <translation>Verwirft den bisher kleinsten und größten Messwert.</translation>
    </message>
    <message>
        <source>Plot the readings themselves, or normalised from the lowest seen to the highest</source>
        <translation>Die Messwerte selbst darstellen oder vom kleinsten bis zum größten normiert</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Facing the brightest light, it reads %1 lx.</source>
        <translation>Zum hellsten Licht gedreht misst er %1 lx.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>at %1 cm, %2 s</source>
        <translation>bei %1 cm, %2 s</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>luxbench::ReadingsBar</name>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Lets rooms and shapes block the light.</source>
        <translation>Lässt Räume und Körper das Licht verdecken.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Indirekt</translation>
    </message>
    <message>
        <source>Adds the light that rooms and shapes throw back. It is physical, and only approximates Lumen.</source>
        <translation>Addiert das Licht, das Räume und Körper zurückwerfen. Es ist physikalisch und nähert Lumen nur an.</translation>
    </message>
    <message>
        <source>Over the work plane, facing up. Uniformity is min over mean. Select nothing to edit the plane.</source>
        <translation>Über die Nutzebene, nach oben gerichtet. Gleichmäßigkeit ist Minimum durch Mittel. Zum Bearbeiten der Ebene die Auswahl aufheben.</translation>
    </message>
    <message>
        <source>mean %1 lx     min %2     max %3     uniformity %4</source>
        <translation>Mittel %1 lx     min. %2     max. %3     Gleichm. %4</translation>
    </message>
    <message>
        <source>How much of the scene the figures include. Click to see what is left out.</source>
        <translation>Wie viel der Szene die Werte umfassen. Klicken Sie, um zu sehen, was fehlt.</translation>
    </message>
    <message>
        <source>Over the floor that can be walked, facing up. Uniformity is min over mean.</source>
        <translation>Über dem begehbaren Boden, nach oben gerichtet. Gleichmäßigkeit ist Minimum durch Mittelwert.</translation>
    </message>
</context>
<context>
    <name>luxbench::ReviewPanel</name>
    <message>
        <source>This level</source>
        <translation>Dieses Level</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Saves the findings, lux plan, exposure stack and lights as HTML or PDF.</source>
        <translation>Speichert Befunde, Lux-Plan, Belichtungsstapel und Lichter als HTML oder PDF.</translation>
    </message>
    <message>
        <source>The whole project is reviewed as it is on disk. Click again to read it afresh.</source>
        <translation>Das ganze Projekt wird im gespeicherten Stand geprüft. Erneut klicken, um es neu einzulesen.</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Nothing in the exposure or the lights looks wrong.</source>
        <translation>An Belichtung und Lichtern fällt nichts auf.</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnehmen</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>Ausnahme löschen</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 review</source>
        <translation>%1 Prüfung</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>Bericht als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>Der Bericht wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>Die Prüfung wurde angehalten.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Lists what Luxbench could not read, and so did not check.</source>
        <translation>Listet, was Luxbench nicht lesen und daher nicht prüfen konnte.</translation>
    </message>
    <message>
        <source>Skip Starter Content</source>
        <translation>Ohne Starter Content</translation>
    </message>
    <message>
        <source>Not seen (%1)</source>
        <translation>Nicht gesehen (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::SectionLayer</name>
    <message>
        <source>Drawing the shapes</source>
        <translation>Formen werden gezeichnet</translation>
    </message>
</context>
<context>
    <name>luxbench::SendButton</name>
    <message>
        <source>Copy for Unreal</source>
        <translation>Für Unreal kopieren</translation>
    </message>
    <message>
        <source>See the changes</source>
        <translation>Änderungen ansehen</translation>
    </message>
    <message>
        <source>Copy the whole scene as new actors</source>
        <translation>Die ganze Szene als neue Actors kopieren</translation>
    </message>
    <message>
        <source>Copy the selection as new actors</source>
        <translation>Die Auswahl als neue Actors kopieren</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>Andere Formate</translation>
    </message>
    <message>
        <source>Other ways to the editor</source>
        <translation>Andere Wege zum Editor</translation>
    </message>
    <message>
        <source>No changes to send</source>
        <translation>Nichts zu senden</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>%n Änderung senden</numerusform>
            <numerusform>%n Änderungen senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies the whole scene with its exposure. Ctrl+C copies only the selection.</source>
        <translation>Kopiert die ganze Szene samt Belichtung. Strg+C kopiert nur die Auswahl.</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>Setzt nur, was Sie geändert haben, als ein Rückgängig-Schritt im Editor.</translation>
    </message>
    <message>
        <source>Copies one line for the editor&apos;s Python console. It sets only what you changed.</source>
        <translation>Kopiert eine Zeile für die Python-Konsole des Editors. Sie setzt nur, was Sie geändert haben.</translation>
    </message>
</context>
<context>
    <name>luxbench::SizeEditor</name>
    <message>
        <source>Size, cm</source>
        <translation>Maß, cm</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Maß %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>luxbench::SolvePage</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Cannot do that: %1.</source>
        <translation>Nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>Stopped. Change a value to start again.</source>
        <translation>Angehalten. Ändern Sie einen Wert, um neu zu starten.</translation>
    </message>
</context>
<context>
    <name>luxbench::StackPanel</name>
    <message>
        <source>Seen from</source>
        <translation>Gesehen von</translation>
    </message>
    <message>
        <source>Stack X</source>
        <translation>Stapel X</translation>
    </message>
    <message>
        <source>Stack Y</source>
        <translation>Stapel Y</translation>
    </message>
    <message>
        <source>Stack Z</source>
        <translation>Stapel Z</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>Belichtungsstapel</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Gesetzt von</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>Überschreibt</translation>
    </message>
    <message>
        <source>Work plane centre</source>
        <translation>Mitte der Nutzebene</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Eine Position</translation>
    </message>
    <message>
        <source>Middle of %1</source>
        <translation>Mitte von %1</translation>
    </message>
    <message>
        <source>%1, ignored</source>
        <translation>%1, ignoriert</translation>
    </message>
</context>
<context>
    <name>luxbench::SunPlot</name>
    <message>
        <source>Sun plot</source>
        <translation>Sonnendiagramm</translation>
    </message>
    <message>
        <source>Sun lux against elevation</source>
        <translation>Sonnen-Lux nach Sonnenhöhe</translation>
    </message>
    <message>
        <source>elevation, °</source>
        <translation>Sonnenhöhe, °</translation>
    </message>
    <message>
        <source>lux (dashed: level ground)</source>
        <translation>Lux (gestrichelt: ebener Boden)</translation>
    </message>
    <message>
        <source>%1°
%2 lx facing it
%3 lx on the ground
RGB %4 %5 %6</source>
        <translation>%1°
%2 lx frontal
%3 lx am Boden
RGB %4 %5 %6</translation>
    </message>
</context>
<context>
    <name>luxbench::TargetsPage</name>
    <message>
        <source>Solve for targets</source>
        <translation>Nach Zielen lösen</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Each light</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>Alle Lichter</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>Mittel der Nutzebene</translation>
    </message>
    <message>
        <source>Together keeps the lights&apos; balance. Each light finds its own intensity, by least squares. Locked lights stay.</source>
        <translation>Gemeinsam erhält das Verhältnis der Lichter. Einzeln sucht jedem Licht seine eigene Intensität, nach kleinsten Quadraten. Gesperrte Lichter bleiben.</translation>
    </message>
    <message>
        <source>No meter has a target. For more than this one, add meters or zones and set their Target in Details.</source>
        <translation>Kein Sensor hat ein Ziel. Für weitere Ziele fügen Sie Sensoren oder Zonen hinzu und setzen deren Ziel unter Details.</translation>
    </message>
    <message>
        <source>Target list</source>
        <translation>Zielliste</translation>
    </message>
    <message>
        <source>Click a row to select its meter, and change its target in Details.</source>
        <translation>Eine Zeile anklicken, um ihren Sensor auszuwählen, und sein Ziel unter Details ändern.</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>Die Lichter, die sich ändern dürfen.</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>What the work plane should read on average.</source>
        <translation>Was auf der Nutzebene im Mittel ankommen soll.</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>Wählen Sie die Lichter aus, die sich ändern dürfen.</translation>
    </message>
</context>
<context>
    <name>luxbench::TimeOfDayPage</name>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC-Versatz</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>North of the equator is positive.</source>
        <translation>Nördlich des Äquators ist positiv.</translation>
    </message>
    <message>
        <source>East of Greenwich is positive.</source>
        <translation>Östlich von Greenwich ist positiv.</translation>
    </message>
    <message>
        <source>Of the local clock, with any daylight saving.</source>
        <translation>Der örtlichen Uhr, samt Sommerzeit.</translation>
    </message>
    <message>
        <source>The yaw that points north. At 0 that is +X.</source>
        <translation>Der Yaw, der nach Norden zeigt. Bei 0 ist das +X.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>Tageslicht hinzufügen</translation>
    </message>
    <message>
        <source>Adds what is missing: a real sun, an atmosphere, a sky light, a ground and an exposure.</source>
        <translation>Ergänzt, was fehlt: eine echte Sonne, eine Atmosphäre, ein Sky Light, einen Boden und eine Belichtung.</translation>
    </message>
    <message>
        <source>There is no sun yet. Press Add daylight.</source>
        <translation>Es gibt noch keine Sonne. Drücken Sie Tageslicht hinzufügen.</translation>
    </message>
    <message>
        <source>The sun stands elsewhere now. Move the slider to turn it.</source>
        <translation>Die Sonne steht jetzt woanders. Bewegen Sie den Regler, um sie zu drehen.</translation>
    </message>
    <message>
        <source>The sun is %1° over the horizon. The green band is what the exposure can reach.</source>
        <translation>Die Sonne steht %1° über dem Horizont. Das grüne Band ist, was die Belichtung erreichen kann.</translation>
    </message>
</context>
<context>
    <name>luxbench::ToneCurveChart</name>
    <message>
        <source>Tone curve</source>
        <translation>Tonwertkurve</translation>
    </message>
    <message>
        <source>The engine&apos;s film curve for a neutral grey, before grading, vignette and local exposure.</source>
        <translation>Die Filmkurve der Engine für neutrales Grau, vor Grading, Vignette und lokaler Belichtung.</translation>
    </message>
    <message>
        <source>the card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>middle grey</source>
        <translation>Mittelgrau</translation>
    </message>
    <message>
        <source>Tone curve, by stops</source>
        <translation>Tonkurve, in Blenden</translation>
    </message>
</context>
<context>
    <name>luxbench::Tools</name>
    <message>
        <source>Click to place a %1</source>
        <translation>Klicken, um %1 zu platzieren</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>Rect</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the room</source>
        <translation>Den Raum von Ecke zu Ecke aufziehen</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Click a room&apos;s wall, or drag along it</source>
        <translation>Auf die Wand eines Raums klicken oder an ihr entlangziehen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the box</source>
        <translation>Den Quader von Ecke zu Ecke aufziehen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the floor</source>
        <translation>Den Boden von Ecke zu Ecke aufziehen</translation>
    </message>
    <message>
        <source>Bounded volume</source>
        <translation>Begrenztes Volume</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the post-process volume</source>
        <translation>Das Post-Process-Volume von Ecke zu Ecke aufziehen</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Click for a meter that faces up, or drag the way that it faces</source>
        <translation>Für einen nach oben gerichteten Sensor klicken, oder in seine Blickrichtung ziehen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Drag from start to end. Later, double-click the line to add a corner</source>
        <translation>Vom Start zum Ende ziehen. Ein Doppelklick auf die Linie fügt später eine Ecke hinzu</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the zone</source>
        <translation>Die Zone von Ecke zu Ecke aufziehen</translation>
    </message>
    <message>
        <source>Cine Camera</source>
        <translation>Cine Camera</translation>
    </message>
    <message>
        <source>Drag from the camera toward what it looks at</source>
        <translation>Von der Kamera zu ihrem Blickziel ziehen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>luxbench::TracePlot</name>
    <message>
        <source>Exposure over time</source>
        <translation>Belichtung im Zeitverlauf</translation>
    </message>
    <message>
        <source>seconds (dashed: target; solid: adapted)</source>
        <translation>Sekunden (gestrichelt: Ziel; Linie: angepasst)</translation>
    </message>
    <message>
        <source>EV100 − comp.</source>
        <translation>EV100 − Korr.</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>im Stand</translation>
    </message>
    <message>
        <source>%1 s, %2 cm
target %3, adapted %4
picture %5 stops</source>
        <translation>%1 s, %2 cm
Ziel %3, angepasst %4
Bild %5 Blenden</translation>
    </message>
</context>
<context>
    <name>luxbench::ViewportPanel</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Plane position</source>
        <translation>Position der Ebene</translation>
    </message>
    <message>
        <source>Lock scale</source>
        <translation>Skala fixieren</translation>
    </message>
    <message>
        <source>Lock the colour scale, to compare before and after</source>
        <translation>Fixiert die Farbskala, um vorher und nachher zu vergleichen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show everything (Home). The wheel zooms, and the right or middle button pans.</source>
        <translation>Zeigt alles (Pos1). Das Mausrad zoomt, die rechte oder mittlere Taste verschiebt.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Place a %1 (%2): then click in the view. Hold Shift to place several.</source>
        <translation>%1 platzieren (%2): danach in die Ansicht klicken. Mit Umschalt mehrere platzieren.</translation>
    </message>
    <message>
        <source>lux facing up</source>
        <translation>Lux nach oben</translation>
    </message>
    <message>
        <source>lux facing down</source>
        <translation>Lux nach unten</translation>
    </message>
    <message>
        <source>lux facing you</source>
        <translation>Lux zu Ihnen</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>radius overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>Plane Z</source>
        <translation>Ebene Z</translation>
    </message>
    <message>
        <source>Cut at Y</source>
        <translation>Schnitt Y</translation>
    </message>
    <message>
        <source>Cut at X</source>
        <translation>Schnitt X</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>The floors that can be walked. Choose one to put the work plane on it.</source>
        <translation>Die begehbaren Böden. Wählen Sie einen, um die Nutzebene darauf zu legen.</translation>
    </message>
    <message>
        <source>Storey %1</source>
        <translation>Geschoss %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>What the colours show: the lux on a surface, the exposure that a camera has there, how many lights&apos; radii reach there, or what they cost.</source>
        <translation>Was die Farben zeigen: die Lux auf einer Fläche, die Belichtung einer Kamera dort, wie viele Radien dorthin reichen oder was sie kosten.</translation>
    </message>
    <message>
        <source>light cost</source>
        <translation>Lichtkosten</translation>
    </message>
</context>
<context>
    <name>luxbench::WalkView</name>
    <message>
        <source>Path to walk</source>
        <translation>Abzugehender Pfad</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>Neuer Pfad</translation>
    </message>
    <message>
        <source>To see how the exposure adapts at a door, add a path that walks through %1.</source>
        <translation>Um die Anpassung der Belichtung an einer Tür zu sehen, fügen Sie einen Pfad durch %1 hinzu.</translation>
    </message>
    <message>
        <source>To see how the exposure adapts over time, add a path across the work plane.</source>
        <translation>Um die Anpassung der Belichtung im Zeitverlauf zu sehen, fügen Sie einen Pfad über die Nutzebene hinzu.</translation>
    </message>
    <message>
        <source>Click to see the stack at that place.</source>
        <translation>Klicken, um den Stapel an dieser Stelle zu sehen.</translation>
    </message>
    <message>
        <source>Walking the path</source>
        <translation>Pfad wird abgegangen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkPlaneEditor</name>
    <message>
        <source>Default albedo</source>
        <translation>Standard-Albedo</translation>
    </message>
    <message>
        <source>Mean, min, max and uniformity are taken over this rectangle, facing up, at the centre of each cell. Select a light to see its details here.</source>
        <translation>Mittel, Minimum, Maximum und Gleichmäßigkeit werden über dieses Rechteck ermittelt, nach oben gerichtet, in der Mitte jeder Zelle. Wählen Sie ein Licht aus, um hier seine Details zu sehen.</translation>
    </message>
    <message>
        <source>Fit under the lights</source>
        <translation>Unter Lichter einpassen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Work plane height</source>
        <translation>Höhe der Nutzebene</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Work plane cell size</source>
        <translation>Zellgröße der Nutzebene</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>Nutzebene</translation>
    </message>
    <message>
        <source>Work plane %1 from</source>
        <translation>Nutzebene %1 von</translation>
    </message>
    <message>
        <source>Work plane %1 to</source>
        <translation>Nutzebene %1 bis</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>For meshes whose colour is not known. It counts for bounce, and in the camera&apos;s picture.</source>
        <translation>Für Meshes, deren Farbe unbekannt ist. Gilt für indirektes Licht und im Kamerabild.</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkTabs</name>
    <message>
        <source>Fold the tabs away</source>
        <translation>Tabs einklappen</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Lichtabfall</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>IES profile</source>
        <translation>IES-Profil</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Böden</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Änderungen (%1)</translation>
    </message>
    <message>
        <source>Aim one light at a lux</source>
        <translation>Ein Licht auf Lux bringen</translation>
    </message>
    <message>
        <source>Meet the targets</source>
        <translation>Ziele erreichen</translation>
    </message>
    <message>
        <source>Lay out a ceiling</source>
        <translation>Decke bestücken</translation>
    </message>
    <message>
        <source>Repeat a light</source>
        <translation>Licht wiederholen</translation>
    </message>
    <message>
        <source>Set all radii</source>
        <translation>Alle Radien setzen</translation>
    </message>
    <message>
        <source>Sun and sky</source>
        <translation>Sonne/Himmel</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>From a datasheet</source>
        <translation>Aus einem Datenblatt</translation>
    </message>
    <message>
        <source>From a photograph</source>
        <translation>Aus einem Foto</translation>
    </message>
    <message>
        <source>Convert units</source>
        <translation>Einheiten umrechnen</translation>
    </message>
    <message>
        <source>Migrate a level</source>
        <translation>Level migrieren</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>Exportvorschau</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Candle Flame</source>
        <translation>Kerzenflamme</translation>
    </message>
    <message>
        <source>Kerosene Lamp</source>
        <translation>Petroleumlampe</translation>
    </message>
    <message>
        <source>Household Light Bulb</source>
        <translation>Haushaltsglühlampe</translation>
    </message>
    <message>
        <source>Incandescent 100 W</source>
        <translation>Glühlampe 100 W</translation>
    </message>
    <message>
        <source>Fluorescent tube 60 cm</source>
        <translation>Leuchtstoffröhre 60 cm</translation>
    </message>
    <message>
        <source>T8 32 W, 4 ft, normal ballast</source>
        <translation>T8 32 W, 4 ft, normales Vorschaltgerät</translation>
    </message>
    <message>
        <source>T5 28 W</source>
        <translation>T5 28 W</translation>
    </message>
    <message>
        <source>T5HO 54 W</source>
        <translation>T5HO 54 W</translation>
    </message>
    <message>
        <source>MR16 50 W halogen flood in an ERCO downlight</source>
        <translation>MR16-Halogen-Flood 50 W in einem ERCO-Downlight</translation>
    </message>
    <message>
        <source>The lumens are the bare lamp&apos;s; the candelas and the beam are the fitting&apos;s.</source>
        <translation>Die Lumen gelten für das Leuchtmittel allein, Candela und Abstrahlwinkel für die Leuchte.</translation>
    </message>
    <message>
        <source>Torch, Mini Maglite 2AA LED</source>
        <translation>Taschenlampe, Mini Maglite 2AA LED</translation>
    </message>
    <message>
        <source>The candelas follow from its stated throw of 141 m (ANSI FL1).</source>
        <translation>Die Candela folgen aus der angegebenen Leuchtweite von 141 m (ANSI FL1).</translation>
    </message>
    <message>
        <source>Car Headlight (Halogen)</source>
        <translation>Autoscheinwerfer (Halogen)</translation>
    </message>
    <message>
        <source>Car Headlight (LED)</source>
        <translation>Autoscheinwerfer (LED)</translation>
    </message>
    <message>
        <source>The source&apos;s 3500 K contradicts its own range, and is left out.</source>
        <translation>Die 3500 K der Quelle widersprechen ihrem eigenen Bereich und sind weggelassen.</translation>
    </message>
    <message>
        <source>Headlamp peak intensity</source>
        <translation>Scheinwerfer, höchste Lichtstärke</translation>
    </message>
    <message>
        <source>Street light</source>
        <translation>Straßenleuchte</translation>
    </message>
    <message>
        <source>Street light, large sodium</source>
        <translation>Straßenleuchte, große Natriumdampflampe</translation>
    </message>
    <message>
        <source>A very large lamp: most street lights give far less.</source>
        <translation>Eine sehr große Lampe: Die meisten Straßenleuchten geben weit weniger ab.</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Flood</source>
        <translation>Arri M-Series M8, Flood</translation>
    </message>
    <message>
        <source>The lumens were not checked against the maker.</source>
        <translation>Die Lumen wurden nicht mit den Herstellerangaben abgeglichen.</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Medium</source>
        <translation>Arri M-Series M8, Mittel</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Spot</source>
        <translation>Arri M-Series M8, Spot</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, No Reflector</source>
        <translation>Aputure STORM 1200x, ohne Reflektor</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 15° Reflector</source>
        <translation>Aputure STORM 1200x, 15°-Reflektor</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 30° Reflector</source>
        <translation>Aputure STORM 1200x, 30°-Reflektor</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 45° Reflector</source>
        <translation>Aputure STORM 1200x, 45°-Reflektor</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Bare Bulb</source>
        <translation>Aputure amaran 300c, ohne Vorsatz</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Hyper Reflector</source>
        <translation>Aputure amaran 300c, Hyper-Reflektor</translation>
    </message>
    <message>
        <source>Arri SkyPanel S60 Pro</source>
        <translation>Arri SkyPanel S60 Pro</translation>
    </message>
    <message>
        <source>Aputure amaran P60c</source>
        <translation>Aputure amaran P60c</translation>
    </message>
    <message>
        <source>Digital Display</source>
        <translation>Digitales Display</translation>
    </message>
    <message>
        <source>Kino Flo MIMIK 120</source>
        <translation>Kino Flo MIMIK 120</translation>
    </message>
    <message>
        <source>ROE Carbon CB5 MKII RGBW LED wall</source>
        <translation>ROE Carbon CB5 MKII RGBW LED-Wand</translation>
    </message>
    <message>
        <source>Cinema screen white</source>
        <translation>Weiß der Kinoleinwand</translation>
    </message>
    <message>
        <source>sRGB reference monitor</source>
        <translation>sRGB-Referenzmonitor</translation>
    </message>
    <message>
        <source>Phone screen, peak</source>
        <translation>Handybildschirm, Spitzenwert</translation>
    </message>
    <message>
        <source>Overcast moonless night</source>
        <translation>Bedeckte, mondlose Nacht</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Five stops under is Luxbench&apos;s choice.</source>
        <translation>Alles kommt vom Himmelslicht. Die fünf Blendenstufen Unterbelichtung hat Luxbench gewählt.</translation>
    </message>
    <message>
        <source>Starlight with airglow</source>
        <translation>Sternenlicht mit Nachthimmelsleuchten</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The EV100 is the exposure table&apos;s for starlight.</source>
        <translation>Alles kommt vom Himmelslicht. Der EV100 ist der Wert der Belichtungstabelle für Sternenlicht.</translation>
    </message>
    <message>
        <source>Quarter moon</source>
        <translation>Halbmond</translation>
    </message>
    <message>
        <source>The directional light is the moon, at an elevation of Luxbench&apos;s choosing. The EV100 is the exposure table&apos;s.</source>
        <translation>Das Directional Light ist der Mond, in einer von Luxbench gewählten Höhe. Der EV100 stammt aus der Belichtungstabelle.</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>End of civil twilight</source>
        <translation>Ende der bürgerlichen Dämmerung</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The stop and a half under is Luxbench&apos;s choice.</source>
        <translation>Alles kommt vom Himmelslicht. Die anderthalb Blendenstufen Unterbelichtung hat Luxbench gewählt.</translation>
    </message>
    <message>
        <source>City street at night</source>
        <translation>Stadtstraße bei Nacht</translation>
    </message>
    <message>
        <source>The EV100 is the exposure table&apos;s for night traffic.</source>
        <translation>Der EV100 ist der Wert der Belichtungstabelle für nächtlichen Verkehr.</translation>
    </message>
    <message>
        <source>Overcast sunset</source>
        <translation>Sonnenuntergang, bedeckt</translation>
    </message>
    <message>
        <source>All of it comes from the sky light.</source>
        <translation>Alles kommt vom Himmelslicht.</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>Wohnzimmer</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>Badezimmer</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>Schlafzimmer</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Küche</translation>
    </message>
    <message>
        <source>Clear sunset</source>
        <translation>Sonnenuntergang, klar</translation>
    </message>
    <message>
        <source>A sun on the horizon puts nothing on level ground. Its strength above the air is calculated from Bright sunlight.</source>
        <translation>Eine Sonne am Horizont wirft kein Licht auf ebenen Boden. Ihre Stärke über der Atmosphäre ist aus „Helles Sonnenlicht“ berechnet.</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Büro</translation>
    </message>
    <message>
        <source>Supermarket</source>
        <translation>Supermarkt</translation>
    </message>
    <message>
        <source>TV studio</source>
        <translation>Fernsehstudio</translation>
    </message>
    <message>
        <source>Dark overcast midday</source>
        <translation>Dunkel bedeckter Mittag</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Typical overcast midday.</source>
        <translation>Alles kommt vom Himmelslicht. Für bedeckten Himmel weichen die Quellen um das Zehnfache ab: siehe „Typischer bedeckter Mittag“.</translation>
    </message>
    <message>
        <source>Typical overcast midday</source>
        <translation>Typischer bedeckter Mittag</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Dark overcast midday.</source>
        <translation>Alles kommt vom Himmelslicht. Für bedeckten Himmel weichen die Quellen um das Zehnfache ab: siehe „Dunkel bedeckter Mittag“.</translation>
    </message>
    <message>
        <source>Shade under clear sky</source>
        <translation>Schatten bei klarem Himmel</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Another source says 6,000 lx.</source>
        <translation>Alles kommt vom Himmelslicht. Eine andere Quelle nennt 6&#x202f;000 lx.</translation>
    </message>
    <message>
        <source>Bright sunlight</source>
        <translation>Helles Sonnenlicht</translation>
    </message>
    <message>
        <source>The shade is the same source&apos;s figure for a clear sky; the elevation is Luxbench&apos;s choice.</source>
        <translation>Der Schatten ist der Wert derselben Quelle für klaren Himmel; die Sonnenhöhe hat Luxbench gewählt.</translation>
    </message>
    <message>
        <source>Brightest sunlight, noon</source>
        <translation>Hellstes Sonnenlicht, Mittag</translation>
    </message>
    <message>
        <source>Sand or snow in sun</source>
        <translation>Sand oder Schnee in der Sonne</translation>
    </message>
    <message>
        <source>Full sun</source>
        <translation>Volle Sonne</translation>
    </message>
    <message>
        <source>Hazy sun</source>
        <translation>Dunstige Sonne</translation>
    </message>
    <message>
        <source>Cloudy bright</source>
        <translation>Hell bewölkt</translation>
    </message>
    <message>
        <source>Heavy overcast or open shade</source>
        <translation>Stark bedeckt oder offener Schatten</translation>
    </message>
    <message>
        <source>At sunset</source>
        <translation>Bei Sonnenuntergang</translation>
    </message>
    <message>
        <source>Just after sunset</source>
        <translation>Kurz nach Sonnenuntergang</translation>
    </message>
    <message>
        <source>Neon signs</source>
        <translation>Leuchtreklame</translation>
    </message>
    <message>
        <source>Stage or indoor sport</source>
        <translation>Bühne oder Hallensport</translation>
    </message>
    <message>
        <source>Night street, shop windows</source>
        <translation>Nächtliche Straße, Schaufenster</translation>
    </message>
    <message>
        <source>Home interior</source>
        <translation>Wohnraum</translation>
    </message>
    <message>
        <source>Night traffic</source>
        <translation>Nächtlicher Verkehr</translation>
    </message>
    <message>
        <source>Candle-lit close-up</source>
        <translation>Nahaufnahme bei Kerzenlicht</translation>
    </message>
    <message>
        <source>Floodlit building</source>
        <translation>Angestrahltes Gebäude</translation>
    </message>
    <message>
        <source>Full-moon landscape</source>
        <translation>Landschaft bei Vollmond</translation>
    </message>
    <message>
        <source>Quarter-moon landscape</source>
        <translation>Landschaft bei Halbmond</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>Sternenlicht</translation>
    </message>
    <message>
        <source>Parking traffic lane</source>
        <translation>Fahrgasse im Parkhaus</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Flur</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Hospital ward</source>
        <translation>Krankenzimmer</translation>
    </message>
    <message>
        <source>Loading bay</source>
        <translation>Laderampe</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>Kantine</translation>
    </message>
    <message>
        <source>Washroom</source>
        <translation>Waschraum</translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation>Empfangstheke</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klassenzimmer</translation>
    </message>
    <message>
        <source>Looks like the 2011 value; the 2021 edition may say 500 lx.</source>
        <translation>Wohl der Wert von 2011; die Ausgabe 2021 nennt möglicherweise 500 lx.</translation>
    </message>
    <message>
        <source>Meeting room</source>
        <translation>Besprechungsraum</translation>
    </message>
    <message>
        <source>Working kitchen</source>
        <translation>Großküche</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Technical drawing</source>
        <translation>Technisches Zeichnen</translation>
    </message>
    <message>
        <source>Precision assembly</source>
        <translation>Feinmontage</translation>
    </message>
    <message>
        <source>Operating theatre, general</source>
        <translation>Operationssaal, allgemein</translation>
    </message>
    <message>
        <source>Darkest sky</source>
        <translation>Dunkelster Himmel</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Nachthimmel</translation>
    </message>
    <message>
        <source>London night sky</source>
        <translation>Nachthimmel über London</translation>
    </message>
    <message>
        <source>Deepest blue in one metered HDRI</source>
        <translation>Tiefstes Blau in einem gemessenen HDRI</translation>
    </message>
    <message>
        <source>Average cloudy sky</source>
        <translation>Mittlerer bewölkter Himmel</translation>
    </message>
    <message>
        <source>Moon disc</source>
        <translation>Mondscheibe</translation>
    </message>
    <message>
        <source>Average clear sky</source>
        <translation>Mittlerer klarer Himmel</translation>
    </message>
    <message>
        <source>Sunlit white cloud</source>
        <translation>Sonnenbeschienene weiße Wolke</translation>
    </message>
    <message>
        <source>Fluorescent tube surface</source>
        <translation>Oberfläche einer Leuchtstoffröhre</translation>
    </message>
    <message>
        <source>Low-pressure sodium lamp</source>
        <translation>Natriumdampf-Niederdrucklampe</translation>
    </message>
    <message>
        <source>Frosted bulb</source>
        <translation>Matte Glühlampe</translation>
    </message>
    <message>
        <source>Sun disc at horizon</source>
        <translation>Sonnenscheibe am Horizont</translation>
    </message>
    <message>
        <source>Bare filament</source>
        <translation>Nackter Glühfaden</translation>
    </message>
    <message>
        <source>Sun disc at noon</source>
        <translation>Sonnenscheibe am Mittag</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>Holzkohle</translation>
    </message>
    <message>
        <source>Tire</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>Schultafel</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Gray Card</source>
        <translation>Graukarte</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Marmor</translation>
    </message>
    <message>
        <source>Office Paper</source>
        <translation>Büropapier</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Skin I</source>
        <translation>Haut I</translation>
    </message>
    <message>
        <source>Skin III</source>
        <translation>Haut III</translation>
    </message>
    <message>
        <source>Skin IV</source>
        <translation>Haut IV</translation>
    </message>
    <message>
        <source>Skin VI</source>
        <translation>Haut VI</translation>
    </message>
    <message>
        <source>Fresh asphalt</source>
        <translation>Frischer Asphalt</translation>
    </message>
    <message>
        <source>Measured over the whole solar band, with infrared, which overstates foliage.</source>
        <translation>Über das ganze Sonnenspektrum gemessen, samt Infrarot, was Laub zu hell macht.</translation>
    </message>
    <message>
        <source>Worn asphalt</source>
        <translation>Abgenutzter Asphalt</translation>
    </message>
    <message>
        <source>Bare soil</source>
        <translation>Nackter Boden</translation>
    </message>
    <message>
        <source>Green grass</source>
        <translation>Grünes Gras</translation>
    </message>
    <message>
        <source>Desert sand</source>
        <translation>Wüstensand</translation>
    </message>
    <message>
        <source>New concrete</source>
        <translation>Neuer Beton</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>decorative</source>
        <translation>Deko</translation>
    </message>
    <message>
        <source>interior</source>
        <translation>innen</translation>
    </message>
    <message>
        <source>exterior</source>
        <translation>außen</translation>
    </message>
    <message>
        <source>moonless</source>
        <translation>mondlos</translation>
    </message>
    <message>
        <source>moonlit</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>low sun</source>
        <translation>tiefe Sonne</translation>
    </message>
    <message>
        <source>cloudy</source>
        <translation>bewölkt</translation>
    </message>
    <message>
        <source>sunlit</source>
        <translation>sonnig</translation>
    </message>
    <message>
        <source>incandescent</source>
        <translation>Glühlampe</translation>
    </message>
    <message>
        <source>fluorescent</source>
        <translation>Leuchtstoff</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>blue sky</source>
        <translation>blauer Himmel</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>twilight</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>Abendsonne</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>bedeckt</translation>
    </message>
    <message>
        <source>Bedside lamp</source>
        <translation>Nachttischlampe</translation>
    </message>
    <message>
        <source>The Kelvin is that of the Household Light Bulb. A shade takes some of the light.</source>
        <translation>Die Kelvin sind die der Haushaltsglühlampe. Ein Schirm schluckt einen Teil des Lichts.</translation>
    </message>
    <message>
        <source>Table lamp</source>
        <translation>Tischlampe</translation>
    </message>
    <message>
        <source>Ceiling lamp, small room</source>
        <translation>Deckenlampe, kleiner Raum</translation>
    </message>
    <message>
        <source>TV, 55 inch</source>
        <translation>Fernseher, 55 Zoll</translation>
    </message>
    <message>
        <source>The Digital Display at the size of a 55 inch screen, showing white.</source>
        <translation>Das digitale Display in der Größe eines 55-Zoll-Bildschirms, mit weißem Bild.</translation>
    </message>
</context>
</TS>
