<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to copy.</source>
        <translation>コピーするものがありません。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>%1 for Unreal %2. %3</source>
        <translation>Unreal %2 用の %1。%3</translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>ライト %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>ボリューム %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n atmosphere(s)</source>
        <translation>
            <numerusform>大気 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation>
            <numerusform>カメラ %n 台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>シェイプ %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>部屋 %n 室</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meter(s)</source>
        <translation>
            <numerusform>メーター %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. The scene is unchanged.</source>
        <translation>何も貼り付けていません。シーンは変わっていません。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Added %2 from its %1 category, over the middle of the work plane.</source>
        <translation>%1 カテゴリから %2 を作業面の中央上に追加しました。</translation>
    </message>
    <message>
        <source>Pasted the %1 category onto %2.</source>
        <translation>%1 カテゴリを %2 に貼り付けました。</translation>
    </message>
    <message>
        <source>To send it back, choose File &gt; Export with a preview, and the format Details category.</source>
        <translation>送り返すには、ファイル &gt; プレビュー付きでエクスポート で、形式に詳細カテゴリを選びます。</translation>
    </message>
</context>
<context>
    <name>EditorLink</name>
    <message>
        <source>This is an example. To work on your level, press Pull first.</source>
        <translation>これはサンプルです。自分のレベルで作業するには、先に「取得」を押してください。</translation>
    </message>
    <message>
        <source>The editor has another level open: %1.</source>
        <translation>エディタでは別のレベルが開いています: %1。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Corridor</source>
        <translation>廊下</translation>
    </message>
    <message>
        <source>Three-point portrait</source>
        <translation>三点照明ポートレート</translation>
    </message>
    <message>
        <source>Daylit room</source>
        <translation>昼光の部屋</translation>
    </message>
    <message>
        <source>Stealth street</source>
        <translation>ステルスの街路</translation>
    </message>
    <message>
        <source>Exposure faults</source>
        <translation>露出の問題例</translation>
    </message>
    <message>
        <source>Hotel room</source>
        <translation>ホテルの客室</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>書き出していません: %1 はすでに存在します。置き換えるには、完全な名前で選んでください。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>保存できませんでした。既存のファイルは変更していません。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
</context>
<context>
    <name>Handle</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡縮</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Move the opening</source>
        <translation>開口部を移動</translation>
    </message>
    <message>
        <source>Move the corner</source>
        <translation>頂点を移動</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>From the next start</source>
        <translation>次回起動時から</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (機械翻訳)</translation>
    </message>
</context>
<context>
    <name>LevelSession</name>
    <message>
        <source>set here</source>
        <translation>ここで設定</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Changes to send</source>
        <translation>送信する変更</translation>
    </message>
    <message>
        <source>Before you send</source>
        <translation>送信の前に</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Send these</source>
        <translation>これらを送信</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Leave the editor&apos;s values</source>
        <translation>エディタの値を残す</translation>
    </message>
    <message>
        <source>Overwrite with mine</source>
        <translation>自分の値で上書き</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>エディタの値を採用</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の値を保持</translation>
    </message>
    <message>
        <source>Check against my editor</source>
        <translation>自分のエディタで検証</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>これらの値はこことエディターの両方で変更されました。変更前があなたの値、変更後がエディターの値です。</translation>
    </message>
</context>
<context>
    <name>LuxView</name>
    <message>
        <source>work plane</source>
        <translation>作業面</translation>
    </message>
</context>
<context>
    <name>ProfileActions</name>
    <message>
        <source>Could not read the profile. The scene is unchanged.</source>
        <translation>プロファイルを読み込めませんでした。シーンは変わっていません。</translation>
    </message>
    <message>
        <source>Load profile</source>
        <translation>プロファイル読込</translation>
    </message>
    <message>
        <source>Added the point light %2, with the profile %1.</source>
        <translation>プロファイル %1 を持つポイントライト %2 を追加しました。</translation>
    </message>
    <message>
        <source>Put the profile %1 on %2.</source>
        <translation>プロファイル %1 を %2 に設定しました。</translation>
    </message>
</context>
<context>
    <name>PropertyEditor</name>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>複数</translation>
    </message>
</context>
<context>
    <name>TextEncoding</name>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト諸語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>中国語（簡体字）</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>中国語（繁体字）</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文字コード(&amp;T)</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未選択</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>UTF-16 テキストが破損しているか、途中で切れています</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million lines</source>
        <translation>行数が上限の %1 百万行を超えています</translation>
    </message>
    <message>
        <source>this is binary data, not text</source>
        <translation>テキストではなくバイナリデータです</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>サイズが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot open it: %1</source>
        <translation>開けません: %1</translation>
    </message>
    <message>
        <source>cannot write it: it is not an ordinary file</source>
        <translation>書き込めません: 通常のファイルではありません</translation>
    </message>
    <message>
        <source>cannot write it: it is read-only</source>
        <translation>書き込めません: 読み取り専用です</translation>
    </message>
    <message>
        <source>cannot write it: its folder is read-only</source>
        <translation>書き込めません: フォルダが読み取り専用です</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 は範囲外です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3: write one of those</source>
        <translation>「%1」は %2 とも %3 とも読めます。どちらかで入力してください</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This field cannot take &quot;%1&quot;</source>
        <translation>この欄に「%1」は入力できません</translation>
    </message>
    <message>
        <source>Only Manual uses the camera</source>
        <translation>カメラを使うのは Manual のみ</translation>
    </message>
    <message>
        <source>Manual ignores it</source>
        <translation>Manual では無視されます</translation>
    </message>
    <message>
        <source>Only Histogram uses it</source>
        <translation>Histogram でのみ使用</translation>
    </message>
    <message>
        <source>The physical camera is off</source>
        <translation>物理カメラがオフです</translation>
    </message>
    <message>
        <source>Extended range is off</source>
        <translation>拡張範囲がオフです</translation>
    </message>
    <message>
        <source>only a local light with inverse-square falloff has a unit</source>
        <translation>単位を持つのは逆二乗フォールオフのローカルライトだけです</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit</source>
        <translation>Unreal %1 には単位 %2 がありません</translation>
    </message>
    <message>
        <source>a light in Nits needs a source with a size</source>
        <translation>Nits のライトには大きさのある光源が必要です</translation>
    </message>
    <message>
        <source>the number would be too large for the engine</source>
        <translation>数値がエンジンで扱える範囲を超えます</translation>
    </message>
    <message>
        <source>no EV is as dark as 0 cd</source>
        <translation>0 cd に相当する EV はありません</translation>
    </message>
    <message>
        <source>its brightness is in an IES asset</source>
        <translation>明るさが IES アセット内にあります</translation>
    </message>
    <message>
        <source>everything, from 5.0 and 5.2, which agree</source>
        <translation>すべて (内容が一致する 5.0 と 5.2 から)</translation>
    </message>
    <message>
        <source>the EV unit and its rect fault, the cone cap and Kelvin below 1900</source>
        <translation>EV 単位とその矩形ライトの不具合、コーンの上限、1900 K 未満の色温度</translation>
    </message>
    <message>
        <source>rect lights in EV, the cone cap and Kelvin below 1900</source>
        <translation>EV の矩形ライト、コーンの上限、1900 K 未満の色温度</translation>
    </message>
    <message>
        <source>rect lights in EV and Kelvin below 1900</source>
        <translation>EV の矩形ライト、1900 K 未満の色温度</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known engine version: choose from %2 to %3</source>
        <translation>「%1」は既知のエンジンバージョンではありません。%2～%3 から選んでください</translation>
    </message>
    <message>
        <source>A component has no brush: attach it to a box component to bound it.</source>
        <translation>コンポーネントにはブラシがありません。範囲を限るにはボックスコンポーネントにアタッチしてください。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>行数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a quotation mark opens here and never closes</source>
        <translation>ここで始まる引用符が閉じていません</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>セル数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; mean the same</source>
        <translation>列「%1」と「%2」は同じ意味です</translation>
    </message>
    <message>
        <source>Columns that were not read: %1.</source>
        <translation>読み込まなかった列: %1。</translation>
    </message>
    <message>
        <source>the row has more cells than the header; a cell with the separator in it needs quotes</source>
        <translation>行のセルがヘッダーより多くなっています。区切り文字を含むセルには引用符が必要です</translation>
    </message>
    <message>
        <source>Lines that are not lights were passed over: %1.</source>
        <translation>ライトではない行をスキップしました: %1。</translation>
    </message>
    <message>
        <source>The table has no lights.</source>
        <translation>表にライトがありません。</translation>
    </message>
    <message>
        <source>a fixture table needs a header with an Intensity column and others, such as Label, Type, X, Y, Z and Units</source>
        <translation>器具表には、Intensity 列と、Label、Type、X、Y、Z、Units などの列を持つヘッダーが必要です</translation>
    </message>
    <message>
        <source>it cannot be given in &quot;%1&quot;</source>
        <translation>「%1」では指定できません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #FFD2A0</source>
        <translation>「%1」は #FFD2A0 のような色ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its choices</source>
        <translation>「%1」は選択肢にありません</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>負の値にはできません</translation>
    </message>
    <message>
        <source>the row has no intensity</source>
        <translation>この行には強度がありません</translation>
    </message>
    <message>
        <source>a sun is in lux and a sky light has no unit, so &quot;%1&quot; does not fit</source>
        <translation>太陽の単位はルクスで、スカイライトには単位がないため、「%1」は使えません</translation>
    </message>
    <message>
        <source>No unit is given, so the project&apos;s is assumed: %1.</source>
        <translation>単位の指定がないため、プロジェクトの単位とみなします: %1。</translation>
    </message>
    <message>
        <source>the unit must be unitless, cd, lm, ev or nits, not &quot;%1&quot;</source>
        <translation>単位は「%1」ではなく unitless、cd、lm、ev、nits のいずれかにしてください</translation>
    </message>
    <message>
        <source>an intensity may be negative only in EV</source>
        <translation>強度を負にできるのは EV の場合だけです</translation>
    </message>
    <message>
        <source>X, Y or Z is not given, and is taken as 0.</source>
        <translation>X、Y、Z のいずれかが未指定のため、0 とみなします。</translation>
    </message>
    <message>
        <source>Left out: a fixture table holds only lights.</source>
        <translation>除外: 器具表に入るのはライトだけです。</translation>
    </message>
    <message>
        <source>Its profile&apos;s table is left out. Only a project file keeps that.</source>
        <translation>プロファイルの表は除外されます。保持できるのはプロジェクトファイルだけです。</translation>
    </message>
    <message>
        <source>A category has no label or position, so the actor stands at the origin.</source>
        <translation>カテゴリにはラベルも位置もないため、アクタは原点に置かれます。</translation>
    </message>
    <message>
        <source>this category copy is not valid JSON; it may be cut off</source>
        <translation>このカテゴリのコピーは有効な JSON ではありません。途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>this category copy has a number that is too large</source>
        <translation>このカテゴリのコピーには大きすぎる数値があります</translation>
    </message>
    <message>
        <source>entry %1 of &quot;Tagged&quot; is not a name and a value, both in quotes</source>
        <translation>「Tagged」の項目 %1 が、引用符で囲んだ名前と値の組になっていません</translation>
    </message>
    <message>
        <source>The editor&apos;s Transform is relative to what this is attached to, and Luxbench&apos;s is in the world.</source>
        <translation>エディタの Transform はアタッチ先からの相対値ですが、Luxbench ではワールド値です。</translation>
    </message>
    <message>
        <source>this is not a category copy</source>
        <translation>カテゴリのコピーではありません</translation>
    </message>
    <message>
        <source>this category holds nothing that bears on light or exposure</source>
        <translation>このカテゴリにはライトや露出に関わる内容がありません</translation>
    </message>
    <message>
        <source>a Transform does not say what it belongs to: in the window, select that actor and paste it</source>
        <translation>Transform だけでは対象が分かりません。ウィンドウでアクタを選択してから貼り付けてください</translation>
    </message>
    <message>
        <source>The editor takes back only a category with all of its own keys. Right-click the category&apos;s heading there, choose Copy, and paste it here first.</source>
        <translation>エディタは、キーがすべて揃ったカテゴリしか受け付けません。先にエディタでカテゴリの見出しを右クリックして Copy を選び、ここに貼り付けてください。</translation>
    </message>
    <message>
        <source>A category belongs to one actor, and %1 have one: select one of them.</source>
        <translation>カテゴリは 1 つのアクタのものですが、該当するアクタが %1 個あります。1 つ選択してください。</translation>
    </message>
    <message>
        <source>The category has no Intensity Units: set them in the editor before you paste.</source>
        <translation>このカテゴリには Intensity Units がありません。貼り付ける前にエディタで設定してください。</translation>
    </message>
    <message>
        <source>A pasted value counts only once its override box is ticked: check the boxes.</source>
        <translation>貼り付けた値は、オーバーライドにチェックを入れて初めて有効になります。チェックを確認してください。</translation>
    </message>
    <message>
        <source>The copy does not say which override boxes are ticked. Values that are not at their default were taken as ticked (inferred).</source>
        <translation>コピーにはオーバーライドのチェック状態が含まれません。デフォルトと異なる値をチェック済みとみなしました (推定)。</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of bufferViews[%1]</source>
        <translation>アクセサが bufferViews[%1] の末尾を越えています</translation>
    </message>
    <message>
        <source>bufferViews[%1] holds a number that is not finite</source>
        <translation>bufferViews[%1] に有限でない数値があります</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches past the end of its buffer</source>
        <translation>bufferViews[%1] がバッファの末尾を越えています</translation>
    </message>
    <message>
        <source>%1 is not a component type</source>
        <translation>%1 はコンポーネント型ではありません</translation>
    </message>
    <message>
        <source>a sparse accessor changes an element that it does not have</source>
        <translation>スパースアクセサが存在しない要素を変更しています</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type or count</source>
        <translation>accessors[%1] の型または個数が不正です</translation>
    </message>
    <message>
        <source>the GLB file is damaged or cut off</source>
        <translation>GLB ファイルが破損しているか、途中で切れています</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and this is version %1</source>
        <translation>読み込めるのは glTF 2 だけですが、これはバージョン %1 です</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and asset.version does not say 2.0</source>
        <translation>読み込めるのは glTF 2 だけですが、asset.version が 2.0 ではありません</translation>
    </message>
    <message>
        <source>its JSON is damaged or cut off</source>
        <translation>JSON が破損しているか、途中で切れています</translation>
    </message>
    <message>
        <source>a buffer should have %1 bytes, but has %2</source>
        <translation>バッファは %1 バイトのはずですが、%2 バイトです</translation>
    </message>
    <message>
        <source>its buffers are too large</source>
        <translation>バッファが大きすぎます</translation>
    </message>
    <message>
        <source>a light&apos;s %1 is not a number</source>
        <translation>ライトの %1 が数値ではありません</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>有効な glTF ではありません: %1</translation>
    </message>
    <message>
        <source>it refers to %1[%2], which is not there</source>
        <translation>存在しない %1[%2] を参照しています</translation>
    </message>
    <message>
        <source>its transform has too few or too many numbers, or absurd ones</source>
        <translation>トランスフォームの数値に過不足があるか、値が異常です</translation>
    </message>
    <message>
        <source>its lists of instances differ in length, or are too long</source>
        <translation>インスタンスのリストの長さが揃っていないか、長すぎます</translation>
    </message>
    <message>
        <source>a light&apos;s type must be point, spot or directional</source>
        <translation>ライトのタイプは point、spot、directional のいずれかにしてください</translation>
    </message>
    <message>
        <source>its light&apos;s intensity, range or colour is out of range</source>
        <translation>ライトの強度、範囲、色のいずれかが範囲外です</translation>
    </message>
    <message>
        <source>its camera&apos;s yfov or aspectRatio is out of range</source>
        <translation>カメラの yfov または aspectRatio が範囲外です</translation>
    </message>
    <message>
        <source>it has two parents, or is its own ancestor</source>
        <translation>親が 2 つあるか、自身が祖先になっています</translation>
    </message>
    <message>
        <source>nodes[%1]: %2</source>
        <translation>nodes[%1]: %2</translation>
    </message>
    <message>
        <source>Its range became its radius. Unreal fades sooner than glTF suggests: at 80% of the range it keeps 35%, not 59%.</source>
        <translation>範囲を半径にしました。Unreal は glTF の推奨より早く減衰し、範囲の 80% の位置で残る光は 59% ではなく 35% です。</translation>
    </message>
    <message>
        <source>An orthographic camera is left out.</source>
        <translation>平行投影のカメラは除外されます。</translation>
    </message>
    <message>
        <source>It is skinned, and is placed unposed.</source>
        <translation>スキン付きのため、ポーズなしで配置します。</translation>
    </message>
    <message>
        <source>It holds %1 scenes. Only the default one is read.</source>
        <translation>シーンが %1 個あります。デフォルトのシーンだけを読み込みます。</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux. Blender writes those only in its Standard lighting mode; Unitless is 683 times lower.</source>
        <translation>強度はカンデラとルクスとして読み込みます。Blender がこの単位で書き出すのはライティングモードが Standard の場合だけで、Unitless では 683 分の 1 になります。</translation>
    </message>
    <message>
        <source>a vertex is too far away to be real</source>
        <translation>頂点の位置が現実的でないほど遠くにあります</translation>
    </message>
    <message>
        <source>a triangle uses vertex %1 of %2</source>
        <translation>三角形が頂点 %1 を使っていますが、頂点数は %2 です</translation>
    </message>
    <message>
        <source>it has more than %1 million vertices and triangles</source>
        <translation>頂点と三角形の数が %1 百万を超えています</translation>
    </message>
    <message>
        <source>Its colour is in a texture, which is not read. The default albedo applies.</source>
        <translation>色はテクスチャ内にあり、読み込まれません。デフォルトのアルベドを適用します。</translation>
    </message>
    <message>
        <source>Its emission is in a texture, which is not read. It gives no light.</source>
        <translation>発光はテクスチャ内にあり、読み込まれません。光は出しません。</translation>
    </message>
    <message>
        <source>It is mostly clear, so it casts no shadow.</source>
        <translation>ほぼ透明なため、影を落としません。</translation>
    </message>
    <message>
        <source>Its morph targets are not applied.</source>
        <translation>モーフターゲットは適用されません。</translation>
    </message>
    <message>
        <source>Some or all of its mesh is left out: points, lines, and meshes compressed by Draco or meshopt cannot be used.</source>
        <translation>メッシュの一部または全部を除外しました。点、線、Draco や meshopt で圧縮されたメッシュは使えません。</translation>
    </message>
    <message>
        <source>Left out: it is hidden, or its mesh is not known.</source>
        <translation>除外: 非表示か、メッシュが不明です。</translation>
    </message>
    <message>
        <source>Left out: glTF has nothing like it.</source>
        <translation>除外: glTF に相当するものがありません。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>除外: %1。</translation>
    </message>
    <message>
        <source>Left out: it gives nothing, or its position is not known.</source>
        <translation>除外: 光を出さないか、位置が不明です。</translation>
    </message>
    <message>
        <source>Written with the lux and colour that get through the atmosphere.</source>
        <translation>大気を通過した後の照度と色で書き出しました。</translation>
    </message>
    <message>
        <source>glTF has no area light. Written as a wide spot light with the peak and flux that Unreal renders, and no size or barn doors.</source>
        <translation>glTF にはエリアライトがありません。Unreal がレンダリングするピークと光束を持つ広角のスポットライトとして書き出しました。サイズとバーンドアは含まれません。</translation>
    </message>
    <message>
        <source>Its source size is lost.</source>
        <translation>光源のサイズは失われます。</translation>
    </message>
    <message>
        <source>A glTF camera has no exposure settings.</source>
        <translation>glTF のカメラには露出設定がありません。</translation>
    </message>
    <message>
        <source>Cast Shadow and lighting channels are lost.</source>
        <translation>Cast Shadow とライティングチャンネルは失われます。</translation>
    </message>
    <message>
        <source>The picture could not be encoded as EXR</source>
        <translation>画像を EXR にエンコードできませんでした</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG</source>
        <translation>画像を PNG にエンコードできませんでした</translation>
    </message>
    <message>
        <source>The working colour space is %1, but Luxbench computes in sRGB, so tinted lights will differ.</source>
        <translation>作業色空間は %1 ですが、Luxbench は sRGB で計算するため、色付きのライトでは差が出ます。</translation>
    </message>
    <message>
        <source>this is not an ini file: it has no [section]</source>
        <translation>ini ファイルではありません。[section] がありません</translation>
    </message>
    <message>
        <source>the engine&apos;s default</source>
        <translation>エンジンのデフォルト</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2 行目</translation>
    </message>
    <message>
        <source>its angles and symmetry call for %1 intensities, but it has %2</source>
        <translation>角度と対称性からは光度が %1 個必要ですが、%2 個あります</translation>
    </message>
    <message>
        <source>It lists %1 sets of lamps. The first is used.</source>
        <translation>ランプセットが %1 組あります。最初の組を使います。</translation>
    </message>
    <message>
        <source>It was measured at a tilt of %1°, which is not applied.</source>
        <translation>傾き %1° で測定されていますが、傾きは適用されません。</translation>
    </message>
    <message>
        <source>It is EULUMDAT. Unreal imports only IES.</source>
        <translation>EULUMDAT 形式です。Unreal がインポートできるのは IES だけです。</translation>
    </message>
    <message>
        <source>the lamps&apos; flux must be above 0</source>
        <translation>ランプの光束は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>the conversion factor must be above 0</source>
        <translation>換算係数は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>the file ends before its table does</source>
        <translation>表の途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>the symmetry</source>
        <translation>対称性</translation>
    </message>
    <message>
        <source>the number of C-planes</source>
        <translation>C 面の数</translation>
    </message>
    <message>
        <source>the number of vertical angles</source>
        <translation>鉛直角の数</translation>
    </message>
    <message>
        <source>the number of lamp sets</source>
        <translation>ランプセットの数</translation>
    </message>
    <message>
        <source>the symmetry must be 0 to 4</source>
        <translation>対称性は 0～4 である必要があります</translation>
    </message>
    <message>
        <source>the number of tilt angles</source>
        <translation>傾斜角の数</translation>
    </message>
    <message>
        <source>the number of horizontal angles</source>
        <translation>水平角の数</translation>
    </message>
    <message>
        <source>Commas separate its numbers. Unreal splits only at spaces, and misreads the table without a warning.</source>
        <translation>数値がカンマで区切られています。Unreal は空白でしか区切らないため、警告なしに表を誤読します。</translation>
    </message>
    <message>
        <source>It has decimal commas, which Unreal misreads without a warning.</source>
        <translation>小数点がカンマです。Unreal は警告なしに誤読します。</translation>
    </message>
    <message>
        <source>its commas fit the table neither as separators nor as decimal signs</source>
        <translation>カンマを区切りと解釈しても小数点と解釈しても、表に合いません</translation>
    </message>
    <message>
        <source>Its tilt factors are not applied.</source>
        <translation>傾斜係数は適用されません。</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot;. Unreal refuses any such line but exactly &quot;TILT=NONE&quot;.</source>
        <translation>「%1」があります。Unreal は、この行が正確に「TILT=NONE」でないと拒否します。</translation>
    </message>
    <message>
        <source>TILT is its first line, which Unreal passes over, so it would be refused (inferred).</source>
        <translation>TILT が 1 行目にあります。Unreal は 1 行目を読み飛ばすため、拒否されます (推定)。</translation>
    </message>
    <message>
        <source>Its ballast factor of %1 is not applied, here or in Unreal.</source>
        <translation>安定器係数 %1 は、ここでも Unreal でも適用されません。</translation>
    </message>
    <message>
        <source>Its lamp count is under 1, which Unreal refuses.</source>
        <translation>ランプ数が 1 未満のため、Unreal は拒否します。</translation>
    </message>
    <message>
        <source>From line %1 it has more numbers than its counts call for. They are ignored: check the diagram against the maker&apos;s.</source>
        <translation>%1 行目以降に、指定の個数を超える数値があります。これらは無視します。配光図をメーカーのものと照合してください。</translation>
    </message>
    <message>
        <source>It goes on after its table, which Unreal refuses.</source>
        <translation>表の後にも内容が続くため、Unreal は拒否します。</translation>
    </message>
    <message>
        <source>horizontal angles from %1° to %2° fit no symmetry of type C</source>
        <translation>水平角 %1°～%2° は、タイプ C のどの対称性にも合いません</translation>
    </message>
    <message>
        <source>Its horizontal angles run from %1° to %2°, which is not a range that Unreal is known to unfold. It may misread them (inferred).</source>
        <translation>水平角が %1°～%2° で、Unreal が展開できると確認されている範囲ではありません。誤読される可能性があります (推定)。</translation>
    </message>
    <message>
        <source>It covers %1° to %2° and has light at the edge. Unreal repeats that light beyond it, which adds %3 lm (%4%).</source>
        <translation>範囲は %1°～%2° で、端にも光があります。Unreal はその光を範囲外にも繰り返すため、%3 lm (%4%) 増えます。</translation>
    </message>
    <message>
        <source>types A and B need at least two horizontal angles</source>
        <translation>タイプ A と B には水平角が 2 つ以上必要です</translation>
    </message>
    <message>
        <source>It is type B. Unreal reads it as type C, and so gets its shape wrong.</source>
        <translation>タイプ B です。Unreal はタイプ C として読むため、形状が正しくなりません。</translation>
    </message>
    <message>
        <source>It has light at the edge of its angles. Unreal repeats that light beyond them.</source>
        <translation>角度範囲の端にも光があります。Unreal はその光を範囲外にも繰り返します。</translation>
    </message>
    <message>
        <source>the photometric type must be 1 (C), 2 (B) or 3 (A), not %1</source>
        <translation>測光タイプは %1 ではなく 1 (C)、2 (B)、3 (A) のいずれかである必要があります</translation>
    </message>
    <message>
        <source>the candela multiplier must be above 0</source>
        <translation>カンデラ乗数は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>it has no TILT= line, which every IES file needs</source>
        <translation>IES ファイルに必須の TILT= 行がありません</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself</source>
        <translation>ファイル本体ではなく Git LFS のポインタです</translation>
    </message>
    <message>
        <source>this is neither an IES nor an EULUMDAT file</source>
        <translation>IES ファイルでも EULUMDAT ファイルでもありません</translation>
    </message>
    <message>
        <source>it gives no light: every intensity is 0</source>
        <translation>光を出しません。光度がすべて 0 です</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, in which Unreal would find no TILT line (inferred).</source>
        <translation>UTF-16 で保存されているため、Unreal は TILT 行を見つけられません (推定)。</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .ies</source>
        <translation>この形式では書き出せません。名前の末尾は .ies にしてください</translation>
    </message>
    <message>
        <source>the angles must rise, but %1° follows %2°</source>
        <translation>角度は昇順である必要がありますが、%2° の次が %1° です</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1を %2 にはできません</translation>
    </message>
    <message>
        <source>the angle %1° is outside %2° to %3°</source>
        <translation>角度 %1° は %2°～%3° の範囲外です</translation>
    </message>
    <message>
        <source>it needs at least two vertical angles</source>
        <translation>鉛直角が 2 つ以上必要です</translation>
    </message>
    <message>
        <source>its intensities are too large to be real</source>
        <translation>光度が現実的でないほど大きな値です</translation>
    </message>
    <message>
        <source>An angle is listed twice. Its first values are used.</source>
        <translation>同じ角度が 2 回あります。最初の値を使います。</translation>
    </message>
    <message>
        <source>Negative intensities, as on line %1, are counted as 0.</source>
        <translation>負の光度 (%1 行目など) は 0 として扱います。</translation>
    </message>
    <message>
        <source>%1 – No range is given, so the radius is one that keeps 99.9% of the light out to %2 m. That is costly to render: size it before shipping.</source>
        <translation>%1 – 範囲の指定がないため、%2 m 先まで光の 99.9% が残る半径にしました。描画負荷が高いので、リリース前に調整してください。</translation>
    </message>
    <message>
        <source>the project file</source>
        <translation>プロジェクトファイル</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range on (%3).</source>
        <translation>Unreal %1 (%2)、拡張範囲オン (%3)。</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range off (%3).</source>
        <translation>Unreal %1 (%2)、拡張範囲オフ (%3)。</translation>
    </message>
    <message>
        <source>its package holds no such class</source>
        <translation>パッケージに該当するクラスがありません</translation>
    </message>
    <message>
        <source>a size or an offset points past the end of its data</source>
        <translation>サイズまたはオフセットがデータの末尾を越えています</translation>
    </message>
    <message>
        <source>it counts %1 entries, more than there is room for</source>
        <translation>項目数が %1 で、収まる数を超えています</translation>
    </message>
    <message>
        <source>a name or a string in it is not text</source>
        <translation>名前または文字列がテキストではありません</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>破損しています: %1</translation>
    </message>
    <message>
        <source>it refers to a name that is not in its table</source>
        <translation>テーブルにない名前を参照しています</translation>
    </message>
    <message>
        <source>it refers to an object that is not in its tables</source>
        <translation>テーブルにないオブジェクトを参照しています</translation>
    </message>
    <message>
        <source>it refers to a path that is not in its table</source>
        <translation>テーブルにないパスを参照しています</translation>
    </message>
    <message>
        <source>it is a cooked package; only the editor&apos;s own, in the project&apos;s Content folder, can be read</source>
        <translation>クック済みのパッケージです。読み込めるのは、プロジェクトの Content フォルダにあるエディタ用のものだけです</translation>
    </message>
    <message>
        <source>a name in it is longer than any that the engine allows</source>
        <translation>エンジンの上限より長い名前があります</translation>
    </message>
    <message>
        <source>its objects overlap</source>
        <translation>オブジェクトが重なっています</translation>
    </message>
    <message>
        <source>its objects are inside each other in a circle</source>
        <translation>オブジェクトの入れ子が循環しています</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>ファイル本体ではなく Git LFS のポインタです。「git lfs pull」を実行してください</translation>
    </message>
    <message>
        <source>it is damaged: it is empty</source>
        <translation>破損しています: 中身が空です</translation>
    </message>
    <message>
        <source>it is not an editor package: it is damaged, or cooked into a game&apos;s own format</source>
        <translation>エディタのパッケージではありません。破損しているか、ゲーム独自の形式にクックされています</translation>
    </message>
    <message>
        <source>its structs are nested more than %1 deep</source>
        <translation>構造体のネストが %1 階層を超えています</translation>
    </message>
    <message>
        <source>the value of %1 does not fit its type</source>
        <translation>%1 の値が型に合いません</translation>
    </message>
    <message>
        <source>it repeats its names far more than any real package does</source>
        <translation>名前の繰り返しが、実際のパッケージではありえないほど多くなっています</translation>
    </message>
    <message>
        <source>the header needs all of nx, ny and nz, or none</source>
        <translation>ヘッダーの nx、ny、nz は、すべて指定するか、すべて省いてください</translation>
    </message>
    <message>
        <source>the header has no column called %1</source>
        <translation>ヘッダーに %1 列がありません</translation>
    </message>
    <message>
        <source>the normal has no direction</source>
        <translation>法線に向きがありません</translation>
    </message>
    <message>
        <source>expected %1, but the row has %2 values</source>
        <translation>%1 が必要ですが、この行の値は %2 個です</translation>
    </message>
    <message>
        <source>it has no rows of %1</source>
        <translation>%1 の行がありません</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>%1～%2 の数値が必要です</translation>
    </message>
    <message>
        <source>expected point, spot, panel or tube</source>
        <translation>point、spot、panel、tube のいずれかが必要です</translation>
    </message>
    <message>
        <source>expected whole numbers from 0 to 255</source>
        <translation>0～255 の整数が必要です</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <translation>そのようなキーはありません</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 には %2 が必要です</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench presets file</source>
        <translation>JSON ですが、Luxbench のプリセットファイルではありません</translation>
    </message>
    <message>
        <source>this Luxbench reads presets of version %1 only</source>
        <translation>この Luxbench が読み込めるプリセットはバージョン %1 だけです</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>this is not valid JSON near &quot;%1&quot;</source>
        <translation>「%1」の付近が有効な JSON ではありません</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>ブロックのネストが %1 階層を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>オブジェクトが必要です</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>リストが必要です</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true または false が必要です</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>数値が必要です</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>数値が範囲外です</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>引用符で囲んだテキストが必要です</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>数値が %1 個必要です</translation>
    </message>
    <message>
        <source>a polygon needs at least three corners</source>
        <translation>ポリゴンには頂点が 3 つ以上必要です</translation>
    </message>
    <message>
        <source>a brush needs polygons</source>
        <translation>ブラシにはポリゴンが必要です</translation>
    </message>
    <message>
        <source>expected the lines of one actor</source>
        <translation>アクタ 1 つ分の行が必要です</translation>
    </message>
    <message>
        <source>a %1 has no property &quot;%2&quot;</source>
        <translation>%1 にプロパティ「%2」はありません</translation>
    </message>
    <message>
        <source>expected +x, +y, -x or -y</source>
        <translation>+x、+y、-x、-y のいずれかが必要です</translation>
    </message>
    <message>
        <source>a %1 has none</source>
        <translation>%1 にはありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of actor</source>
        <translation>「%1」はアクタの種類ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that fits here</source>
        <translation>「%1」はここで使える数値ではありません</translation>
    </message>
    <message>
        <source>expected numbers in threes</source>
        <translation>3 つ 1 組の数値が必要です</translation>
    </message>
    <message>
        <source>there is no vertex %1</source>
        <translation>頂点 %1 はありません</translation>
    </message>
    <message>
        <source>expected two or more rising angles from 0 to %1</source>
        <translation>0～%1 の昇順の角度が 2 つ以上必要です</translation>
    </message>
    <message>
        <source>they must go right round, from 0 to 360</source>
        <translation>0 から 360 まで一周する必要があります</translation>
    </message>
    <message>
        <source>expected some light, and no negative number</source>
        <translation>光があり、負の数を含まない値が必要です</translation>
    </message>
    <message>
        <source>the file has none with the number %1</source>
        <translation>ファイルに番号 %1 のものはありません</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench project</source>
        <translation>JSON ですが、Luxbench のプロジェクトではありません</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Luxbench; this one reads up to format %2. Update Luxbench to open it</source>
        <translation>新しい Luxbench の形式 %1 のファイルです。このバージョンは形式 %2 まで対応しています。開くには Luxbench を更新してください</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>形式 %1 は存在しません</translation>
    </message>
    <message>
        <source>it must be above 0</source>
        <translation>0 より大きい必要があります</translation>
    </message>
    <message>
        <source>no actor has the id %1</source>
        <translation>ID が %1 のアクタはありません</translation>
    </message>
    <message>
        <source>The script cannot send its profile: import the IES file and assign it.</source>
        <translation>スクリプトではプロファイルを送れません。IES ファイルをインポートして割り当ててください。</translation>
    </message>
    <message>
        <source>Left out: it was copied without its actor, so no script can find it. Copy it back as a component.</source>
        <translation>除外: アクタなしでコピーされたため、スクリプトでは見つけられません。コンポーネントとしてコピーして戻してください。</translation>
    </message>
    <message>
        <source>It is spawned as the box around its brush. T3D keeps the shape.</source>
        <translation>ブラシを囲むボックスとしてスポーンされます。T3D なら形状を保てます。</translation>
    </message>
    <message>
        <source>Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new).</source>
        <translation>アクタの読み込み後に変更がないため、スクリプトは何もしません。別のレベルにスポーンするには、Python を新規アクタとしてエクスポートしてください (--format python-new)。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>値の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 actors</source>
        <translation>アクタ数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>it would not open again (%1)</source>
        <translation>保存しても開けなくなります (%1)</translation>
    </message>
    <message>
        <source>Import it in Blender, Unity or Godot.</source>
        <translation>Blender、Unity、Godot でインポートします。</translation>
    </message>
    <message>
        <source>T3D, as new actors</source>
        <translation>T3D (新規アクタ)</translation>
    </message>
    <message>
        <source>Press Ctrl+V in the level viewport. It adds new actors, and updates none.</source>
        <translation>レベルビューポートで Ctrl+V を押します。新しいアクタが追加され、既存のものは更新されません。</translation>
    </message>
    <message>
        <source>Python, update in place</source>
        <translation>Python (既存を更新)</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It sets only what changed, and spawns what is new.</source>
        <translation>保存して Tools &gt; Execute Python Script で実行します。変更点だけを設定し、新しいものはスポーンします。</translation>
    </message>
    <message>
        <source>Python, as new actors</source>
        <translation>Python (新規アクタ)</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It spawns every actor.</source>
        <translation>保存して Tools &gt; Execute Python Script で実行します。すべてのアクタをスポーンします。</translation>
    </message>
    <message>
        <source>C++ constructor</source>
        <translation>C++ コンストラクタ</translation>
    </message>
    <message>
        <source>Paste it into an actor&apos;s constructor. Positions become relative to its root.</source>
        <translation>アクタのコンストラクタに貼り付けます。位置はルートからの相対値になります。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Press Ctrl+V in a Blueprint&apos;s Components panel. Positions become relative to its root.</source>
        <translation>ブループリントの Components パネルで Ctrl+V を押します。位置はルートからの相対値になります。</translation>
    </message>
    <message>
        <source>Details category</source>
        <translation>詳細のカテゴリ</translation>
    </message>
    <message>
        <source>Right-click the same category&apos;s heading in the Details panel, and choose Paste (5.3 and later).</source>
        <translation>Details パネルで同じカテゴリの見出しを右クリックし、Paste を選びます (5.3 以降)。</translation>
    </message>
    <message>
        <source>Fixture table</source>
        <translation>器具表</translation>
    </message>
    <message>
        <source>One light a row. It opens in a spreadsheet, and here again.</source>
        <translation>1 行に 1 ライトです。表計算ソフトで開け、ここに読み戻すこともできます。</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF バイナリ</translation>
    </message>
    <message>
        <source>Luxbench project</source>
        <translation>Luxbench プロジェクト</translation>
    </message>
    <message>
        <source>Holds everything, with the project&apos;s settings.</source>
        <translation>プロジェクト設定を含め、すべてを保持します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>「%1」は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .luxbench or .t3d, or in one of %1</source>
        <translation>この形式では書き出せません。名前の末尾は .luxbench、.t3d、または %1 のいずれかにしてください</translation>
    </message>
    <message>
        <source>for this format the name must end in %1</source>
        <translation>この形式では名前の末尾を %1 にしてください</translation>
    </message>
    <message>
        <source>Relabelled: the editor cannot take double quotes, line breaks, &quot;None&quot; or an empty label.</source>
        <translation>ラベルを変更しました: エディタでは二重引用符、改行、「None」、空のラベルは使えません。</translation>
    </message>
    <message>
        <source>a quote is not closed; the text may be cut off</source>
        <translation>引用符が閉じていません。テキストが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>a bracket is not closed; the text may be cut off</source>
        <translation>括弧が閉じていません。テキストが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>a { is not closed</source>
        <translation>{ が閉じていません</translation>
    </message>
    <message>
        <source>&quot;End %1&quot; has no Begin; the start of the text may be cut off</source>
        <translation>「End %1」に対応する Begin がありません。テキストの先頭が切れている可能性があります</translation>
    </message>
    <message>
        <source>found &quot;End %1&quot;, but &quot;Begin %2&quot; on line %3 is still open</source>
        <translation>「End %1」がありますが、%3 行目の「Begin %2」が閉じていません</translation>
    </message>
    <message>
        <source>the text is cut off: &quot;Begin %1&quot; on line %2 has no End</source>
        <translation>テキストが途中で切れています。%2 行目の「Begin %1」に End がありません</translation>
    </message>
    <message>
        <source>Lines that are not T3D have no effect: %1.</source>
        <translation>T3D ではない行は無効です: %1。</translation>
    </message>
    <message>
        <source>this is not T3D: it is empty</source>
        <translation>T3D ではありません。中身が空です</translation>
    </message>
    <message>
        <source>this is not T3D: expected &quot;Begin Map&quot; or &quot;Begin Actor&quot;, found &quot;%1&quot;</source>
        <translation>T3D ではありません。「Begin Map」か「Begin Actor」のはずが「%1」でした</translation>
    </message>
    <message>
        <source>Left out, as it could not be read: %1.</source>
        <translation>読み込めなかったため除外しました: %1。</translation>
    </message>
    <message>
        <source>Skipped %1. Only lights, atmospheres, post-process settings, cameras and meshes are read.</source>
        <translation>%1 をスキップしました。読み込むのはライト、大気、ポストプロセス設定、カメラ、メッシュだけです。</translation>
    </message>
    <message>
        <source>Settings made in its Blueprint or C++ class were not read; the defaults are assumed.</source>
        <translation>ブループリントや C++ クラスでの設定は読み込まれていないため、デフォルトとみなします。</translation>
    </message>
    <message>
        <source>Bounded, but no brush was found for it, so it is applied nowhere.</source>
        <translation>有限範囲ですが、ブラシが見つからないため、どこにも適用されません。</translation>
    </message>
    <message>
        <source>Hangs on a mesh&apos;s socket, which was not read, so it is placed at that mesh&apos;s origin.</source>
        <translation>読み込まれていないメッシュのソケットに付いているため、そのメッシュの原点に配置します。</translation>
    </message>
    <message>
        <source>It keeps the old EV maths, which a new light cannot. Converted to Candelas at equal brightness.</source>
        <translation>旧来の EV 計算を保持していますが、新しいライトでは再現できません。同じ明るさの Candelas に変換しました。</translation>
    </message>
    <message>
        <source>it needs three numbers</source>
        <translation>数値が 3 つ必要です</translation>
    </message>
    <message>
        <source>%1 – Its component is named %2, so Unreal would not apply its values. They were read, and are exported under %3.</source>
        <translation>%1 – コンポーネント名が %2 のため、Unreal はその値を適用しません。値は読み込み済みで、%3 の名前でエクスポートします。</translation>
    </message>
    <message>
        <source>the components are attached in a circle</source>
        <translation>コンポーネントのアタッチが循環しています</translation>
    </message>
    <message>
        <source>Unreal %1 miscalculates a rect light in %2. Converted to Candelas, at the brightness that it has there.</source>
        <translation>Unreal %1 は %2 の矩形ライトを誤って計算します。そのバージョンでの明るさのまま Candelas に変換しました。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. Converted to Candelas at equal brightness.</source>
        <translation>Unreal %1 には単位 %2 がありません。同じ明るさの Candelas に変換しました。</translation>
    </message>
    <message>
        <source>Left out: Unreal has no meters, paths or zones.</source>
        <translation>除外: Unreal にはメーター、パス、ゾーンがありません。</translation>
    </message>
    <message>
        <source>Left out: Luxbench reads scene captures, but does not write them.</source>
        <translation>除外: Luxbench はシーンキャプチャを読み込みますが、書き出しません。</translation>
    </message>
    <message>
        <source>Left out: a mesh or camera that is a component of another actor would paste as a loose copy.</source>
        <translation>除外: 別のアクタのコンポーネントであるメッシュやカメラは、独立した複製として貼り付けられてしまいます。</translation>
    </message>
    <message>
        <source>Left out: its mesh is not an asset in the Unreal project.</source>
        <translation>除外: メッシュが Unreal プロジェクトのアセットではありません。</translation>
    </message>
    <message>
        <source>Left out: its intensity or unit is unknown, and a guess would paste as fact.</source>
        <translation>除外: 強度または単位が不明で、推測値が確定値として貼り付けられてしまいます。</translation>
    </message>
    <message>
        <source>Was a component of another actor, and pastes as an actor of its own.</source>
        <translation>別のアクタのコンポーネントでしたが、独立したアクタとして貼り付けられます。</translation>
    </message>
    <message>
        <source>Its unknown values paste as the engine&apos;s defaults.</source>
        <translation>不明な値はエンジンのデフォルトとして貼り付けられます。</translation>
    </message>
    <message>
        <source>Its IES profile does not go with it: import the IES file into Unreal, and choose it as the light&apos;s IES Texture.</source>
        <translation>IES プロファイルは引き継がれません。IES ファイルを Unreal にインポートし、ライトの IES Texture に指定してください。</translation>
    </message>
    <message>
        <source>Pastes as cubes. Its albedo and glow need materials in Unreal.</source>
        <translation>キューブとして貼り付けられます。アルベドと発光には Unreal でマテリアルが必要です。</translation>
    </message>
    <message>
        <source>Pastes with no mesh unless the project has %1.</source>
        <translation>プロジェクトに %1 がないと、メッシュなしで貼り付けられます。</translation>
    </message>
    <message>
        <source>Its albedo and glow do not go with it: they need a material in Unreal.</source>
        <translation>アルベドと発光は引き継がれません。Unreal でマテリアルが必要です。</translation>
    </message>
    <message>
        <source>the &quot;=&quot; is missing</source>
        <translation>「=」がありません</translation>
    </message>
    <message>
        <source>Line %1: %2 has an exponent. It was read in full; Unreal would stop at the &quot;e&quot;.</source>
        <translation>%1 行目: %2 は指数表記です。ここでは全体を読みましたが、Unreal は「e」で読むのをやめます。</translation>
    </message>
    <message>
        <source>%1; Unreal needs a decimal point and no separators</source>
        <translation>%1。Unreal では小数点にピリオドを使い、桁区切りは使えません</translation>
    </message>
    <message>
        <source>it has no member &quot;%1&quot;</source>
        <translation>メンバー「%1」はありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 0 to 255</source>
        <translation>%1 は 0～255 の整数ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither True nor False</source>
        <translation>「%1」は True でも False でもありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list in brackets</source>
        <translation>「%1」は括弧で囲んだリストではありません</translation>
    </message>
    <message>
        <source>its brackets do not match</source>
        <translation>括弧の対応が合いません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Name=Value; Unreal needs a decimal point, not a comma</source>
        <translation>「%1」は Name=Value の形式ではありません。Unreal の小数点はカンマではなくピリオドです</translation>
    </message>
    <message>
        <source>Lacks its Blueprint&apos;s light %1, which is left out. Either its construction script removes it, or the actor was saved before it was added.</source>
        <translation>ブループリントのライト %1 がないため、除外します。コンストラクションスクリプトが削除しているか、ライトの追加前にアクタが保存されています。</translation>
    </message>
    <message>
        <source>This Blueprint was not read, so what it sets is unknown: %1.</source>
        <translation>このブループリントは読み込まれていないため、設定内容は不明です: %1。</translation>
    </message>
    <message>
        <source>it is only a redirector: the asset has moved to %1</source>
        <translation>リダイレクタです。アセットは %1 に移動しています</translation>
    </message>
    <message>
        <source>this package holds neither a level nor an actor that is placed in one</source>
        <translation>このパッケージには、レベルも、レベルに配置されたアクタもありません</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>読み込みをキャンセルしました</translation>
    </message>
    <message>
        <source>Keeps its actors in files of their own, but none was found in the project&apos;s __ExternalActors__ folder.</source>
        <translation>アクタを個別のファイルに保存していますが、プロジェクトの __ExternalActors__ フォルダには見つかりませんでした。</translation>
    </message>
    <message>
        <source>it is inside itself</source>
        <translation>自身の中に含まれています</translation>
    </message>
    <message>
        <source>too many levels or actors have been read already</source>
        <translation>読み込んだレベルまたはアクタが多すぎます</translation>
    </message>
    <message>
        <source>its package holds no level</source>
        <translation>パッケージにレベルがありません</translation>
    </message>
    <message>
        <source>This sublevel was left out: %1.</source>
        <translation>このサブレベルは除外しました: %1。</translation>
    </message>
    <message>
        <source>Read as a streaming sublevel, whether or not the game loads it.</source>
        <translation>ゲームがロードするかどうかに関係なく、ストリーミングサブレベルとして読み込みました。</translation>
    </message>
    <message>
        <source>Left out %1.</source>
        <translation>除外しました: %1。</translation>
    </message>
    <message>
        <source>Its place is unknown: it is attached to an actor that was not read.</source>
        <translation>位置が不明です。読み込まれていないアクタにアタッチされています。</translation>
    </message>
    <message>
        <source>its redirectors lead in a circle</source>
        <translation>リダイレクタが循環しています</translation>
    </message>
    <message>
        <source>no Unreal project was found around the file</source>
        <translation>ファイルの周辺に Unreal プロジェクトが見つかりません</translation>
    </message>
    <message>
        <source>it is not in this project&apos;s content</source>
        <translation>このプロジェクトのコンテンツにありません</translation>
    </message>
    <message>
        <source>its package is missing</source>
        <translation>パッケージがありません</translation>
    </message>
    <message>
        <source>This is from Unreal %1. Luxbench calculates as %2 does, the nearest version that it knows, so defaults and exposure may differ.</source>
        <translation>Unreal %1 のデータです。Luxbench は既知の最も近いバージョン %2 として計算するため、デフォルトや露出が異なる場合があります。</translation>
    </message>
    <message>
        <source>the packages, whose file version suggests %1</source>
        <translation>パッケージ (ファイルバージョンから %1 と推定)</translation>
    </message>
    <message>
        <source>the packages, saved by %1</source>
        <translation>パッケージ (%1 で保存)</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>The project has no Config/DefaultEngine.ini, so the engine&apos;s defaults apply.</source>
        <translation>プロジェクトに Config/DefaultEngine.ini がないため、エンジンのデフォルトを適用します。</translation>
    </message>
    <message>
        <source>its package gives no bounds</source>
        <translation>パッケージにバウンドがありません</translation>
    </message>
    <message>
        <source>Taken to be the template&apos;s mesh of that name, unchecked: %1.</source>
        <translation>未確認のまま、テンプレートの同名メッシュとみなしました: %1。</translation>
    </message>
    <message>
        <source>it starts in none of its own levels, so choose one: %1</source>
        <translation>開始レベルがプロジェクト内のレベルではありません。次から選んでください: %1</translation>
    </message>
    <message>
        <source>there is no level in its Content folder</source>
        <translation>Content フォルダにレベルがありません</translation>
    </message>
    <message>
        <source>it has no level &quot;%1&quot;; it has %2</source>
        <translation>レベル「%1」はありません。あるのは %2 です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation>「%1」には複数の候補があります: %2</translation>
    </message>
    <message>
        <source>nothing lit in view</source>
        <translation>視野内に光なし</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>held at Min</source>
        <translation>Min で制限</translation>
    </message>
    <message>
        <source>held at Max</source>
        <translation>Max で制限</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1, %2 stops darker than auto</source>
        <translation>%1、自動より %2 段暗い</translation>
    </message>
    <message>
        <source>%1, %2 stops brighter than auto</source>
        <translation>%1、自動より %2 段明るい</translation>
    </message>
    <message>
        <source>lit all the way</source>
        <translation>全区間で被照</translation>
    </message>
    <message>
        <source>hidden all the way</source>
        <translation>全区間で潜伏</translation>
    </message>
    <message>
        <source>lit until %1 cm</source>
        <translation>%1 cm まで被照</translation>
    </message>
    <message>
        <source>hidden until %1 cm</source>
        <translation>%1 cm まで潜伏</translation>
    </message>
    <message>
        <source>lit from %1 cm</source>
        <translation>%1 cm から被照</translation>
    </message>
    <message>
        <source>hidden from %1 cm</source>
        <translation>%1 cm から潜伏</translation>
    </message>
    <message>
        <source>lit from %1 to %2 cm</source>
        <translation>%1～%2 cm で被照</translation>
    </message>
    <message>
        <source>hidden from %1 to %2 cm</source>
        <translation>%1～%2 cm で潜伏</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>neither lit nor hidden anywhere</source>
        <translation>被照の区間も潜伏の区間もなし</translation>
    </message>
    <message>
        <source>mean %1 lx, min %2, max %3, uniformity %4</source>
        <translation>平均 %1 lx、最小 %2、最大 %3、均斉度 %4</translation>
    </message>
    <message>
        <source>Emissive surfaces</source>
        <translation>エミッシブ面</translation>
    </message>
    <message>
        <source>It reads the light that leaves surfaces, and the scene has no shapes.</source>
        <translation>面から出る光を測りますが、シーンにシェイプがありません。</translation>
    </message>
    <message>
        <source>Its hidden threshold is above its lit one, so the lit one is used for both.</source>
        <translation>潜伏のしきい値が被照のしきい値より高いため、両方に被照の値を使います。</translation>
    </message>
    <message>
        <source>%1; no shapes, so a grey floor stands in</source>
        <translation>%1。シェイプがないためグレーの床で代用</translation>
    </message>
    <message>
        <source>Lights: %1 changed, %2 added, %3 removed.</source>
        <translation>ライト: 変更 %1、追加 %2、削除 %3。</translation>
    </message>
    <message>
        <source>%1 The most is %2 stops (%3).</source>
        <translation>%1 最大は %2 段です (%3)。</translation>
    </message>
    <message>
        <source>%1 Exposure moves the picture by up to %2 stops (%3).</source>
        <translation>%1 露出により画像が最大 %2 段変わります (%3)。</translation>
    </message>
    <message>
        <source>%1 The exposure is the same.</source>
        <translation>%1 露出は同じです。</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>%1, bias %2</source>
        <translation>%1、補正 %2</translation>
    </message>
    <message>
        <source>White point (%1)</source>
        <translation>白色点 (%1)</translation>
    </message>
    <message>
        <source>Least white point (%1)</source>
        <translation>最小白色点 (%1)</translation>
    </message>
    <message>
        <source>Most white point (%1)</source>
        <translation>最大白色点 (%1)</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>at its edge</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>in the open</source>
        <translation>ボリューム外</translation>
    </message>
    <message>
        <source>through it</source>
        <translation>カメラ越し</translation>
    </message>
    <message>
        <source>%1 The picture still moves by up to %2 stops (%3).</source>
        <translation>%1 それでも画像は最大 %2 段変わります (%3)。</translation>
    </message>
    <message>
        <source>Unchanged: its intensity or unit sits in a Blueprint or C++ class that was not read.</source>
        <translation>変更なし: 強度または単位が、読み込まれていないブループリントか C++ クラスにあります。</translation>
    </message>
    <message>
        <source>Changed on the placed actor, which then no longer follows its Blueprint&apos;s intensity.</source>
        <translation>配置済みのアクタ側で変更したため、ブループリントの強度には従わなくなります。</translation>
    </message>
    <message>
        <source>Exposure settings that its class makes, or sets in play, must be converted there.</source>
        <translation>クラスが作成する露出設定やプレイ中に設定する露出は、クラス側で変換してください。</translation>
    </message>
    <message>
        <source>It captures the atmosphere, which follows the sun, so its Intensity stays. Recapture it.</source>
        <translation>太陽に連動する大気をキャプチャするため、Intensity はそのままです。再キャプチャしてください。</translation>
    </message>
    <message>
        <source>%1 Multiply it by %2 there.</source>
        <translation>%1 そちらで %2 倍にしてください。</translation>
    </message>
    <message>
        <source>It captures the level. If you brighten the sky&apos;s material too, put its Intensity back.</source>
        <translation>レベルをキャプチャします。空のマテリアルも明るくする場合は、Intensity を元に戻してください。</translation>
    </message>
    <message>
        <source>the factor must be from %1 to %2</source>
        <translation>倍率は %1～%2 にしてください</translation>
    </message>
    <message>
        <source>Holds the defaults that no unbound volume ticks, moved by the same stops.</source>
        <translation>どの無限範囲ボリュームもチェックしていないデフォルト値を、同じ段数ずらして保持します。</translation>
    </message>
    <message>
        <source>Every light, sun and sky is multiplied by %1, and the exposure follows by %2 EV.</source>
        <translation>すべてのライト、太陽、空を %1 倍にし、露出を %2 EV 追従させます。</translation>
    </message>
    <message>
        <source>Emissive materials, sky materials, fog colours and lights that are spawned or animated in play must be multiplied by %1 too, and baked light rebuilt. Luxbench cannot see those.</source>
        <translation>エミッシブマテリアル、空のマテリアル、フォグの色、プレイ中にスポーンやアニメーションするライトも %1 倍にし、ベイク済みのライトは再ビルドしてください。これらは Luxbench からは見えません。</translation>
    </message>
    <message>
        <source>Unchanged: %1.</source>
        <translation>変更なし: %1。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, and would read the number as Unitless. Converted to Candelas.</source>
        <translation>Unreal %1 には単位 %2 がなく、数値は Unitless として読まれます。Candelas に変換しました。</translation>
    </message>
    <message>
        <source>5.3 to 5.5 miscalculate a rect light in EV. Converted to Candelas at the brightness that it has now.</source>
        <translation>5.3～5.5 は EV の矩形ライトを誤って計算します。現在の明るさのまま Candelas に変換しました。</translation>
    </message>
    <message>
        <source>The widest cone differs, so its lumens were adjusted to keep its candelas.</source>
        <translation>コーンの最大角が異なるため、カンデラが変わらないようルーメンを調整しました。</translation>
    </message>
    <message>
        <source>Atmosphere Sun Light is off by default in 4.27 and on from 5.0, so every output sets it.</source>
        <translation>Atmosphere Sun Light のデフォルトは 4.27 ではオフ、5.0 以降はオンのため、すべての出力で明示します。</translation>
    </message>
    <message>
        <source>Its Intensity is lux on the ground in 4.27, and above the air from 5.0. Left alone it would change by %1 stops; rescaled, it keeps its lux at this elevation, but not its colour.</source>
        <translation>Intensity は 4.27 では地上の照度、5.0 以降は大気圏外の照度です。そのままでは %1 段変わります。換算後は、この高度での照度は保たれますが、色は変わります。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2, so it is dropped.</source>
        <translation>Unreal %1 には %2 がないため、破棄します。</translation>
    </message>
    <message>
        <source>They tie at priority %1 on the same field. Up to 5.6 the later loaded wins; from 5.7 the smaller, and among unbound ones any. Give each its own priority.</source>
        <translation>同じ項目で優先度が %1 で並んでいます。5.6 までは後にロードされたもの、5.7 以降は小さいものが優先され、無限範囲どうしでは不定です。別々の優先度にしてください。</translation>
    </message>
    <message>
        <source>From 5.5 the engine weighs a colour&apos;s luminance by Rec. 709. No lux changes, but code that calls GetLuminance reads other numbers.</source>
        <translation>5.5 以降、エンジンは色の輝度を Rec. 709 で重み付けします。照度は変わりませんが、GetLuminance を呼ぶコードの値は変わります。</translation>
    </message>
    <message>
        <source>The light whose colour that changes most is %1, by %2%.</source>
        <translation>色への影響が最も大きいライトは %1 で、%2% です。</translation>
    </message>
    <message>
        <source>Unreal %1 keeps cached lighting within a range of exposures that daylight exceeds: see the review afterwards.</source>
        <translation>Unreal %1 がキャッシュ済みライティングを保持できる露出範囲を、昼光は超えます。後でレビューを確認してください。</translation>
    </message>
    <message>
        <source>Inferred for %1: %2.</source>
        <translation>%1 で推定した項目: %2。</translation>
    </message>
    <message>
        <source>Actors that must change to look the same in Unreal %1: %2.</source>
        <translation>Unreal %1 で同じ見た目にするために変更が必要なアクタ: %2。</translation>
    </message>
    <message>
        <source>The scene is in Unreal %1 already. If it came from another version, choose that engine and read the level again.</source>
        <translation>シーンはすでに Unreal %1 用です。別のバージョンのものなら、そのエンジンを選んでレベルを読み込み直してください。</translation>
    </message>
    <message>
        <source>%1: this brightness limit is not a luminance, so it has no EV100. It may have been typed as EV100 with the range off: if every limit was, only turn the range on; otherwise correct this one first</source>
        <translation>%1: この明るさの制限値は輝度ではないため、EV100 に換算できません。拡張範囲がオフのまま EV100 で入力された可能性があります。すべての制限値がそうなら拡張範囲をオンにするだけにし、そうでなければ先にこの値を修正してください</translation>
    </message>
    <message>
        <source>A limit is below EV100 -10, the least that the Details panel takes.</source>
        <translation>制限値が、Details パネルの下限である EV100 -10 を下回っています。</translation>
    </message>
    <message>
        <source>Holds the old defaults of the limits and histogram range that no unbound volume ticks, as those defaults change with the switch.</source>
        <translation>切り替えでデフォルトが変わるため、どの無限範囲ボリュームもチェックしていない制限値とヒストグラム範囲の旧デフォルトを保持します。</translation>
    </message>
    <message>
        <source>A partial weight now blends EV100 instead of luminance, and a default that is not pinned changes. No number can preserve the first.</source>
        <translation>部分的なウェイトは輝度ではなく EV100 をブレンドするようになり、固定していないデフォルトも変わります。前者はどの数値でも再現できません。</translation>
    </message>
    <message>
        <source>Put %1 under [/Script/Engine.RendererSettings] in DefaultEngine.ini and restart the editor before you send these values. It changes every level of the project.</source>
        <translation>これらの値を送る前に、DefaultEngine.ini の [/Script/Engine.RendererSettings] に %1 を追加し、エディタを再起動してください。プロジェクトのすべてのレベルに影響します。</translation>
    </message>
    <message>
        <source>The switch alone would move a limit by %1 stops.</source>
        <translation>切り替えるだけでは、制限値が %1 段ずれます。</translation>
    </message>
    <message>
        <source>The extended range is on already, so there is nothing to convert. If your project has it off, switch it off here and read the level again.</source>
        <translation>拡張範囲はすでにオンのため、変換するものはありません。プロジェクトでオフなら、ここでもオフにしてレベルを読み込み直してください。</translation>
    </message>
    <message>
        <source>Volumes and cameras whose limits go from cd/m² to EV100: %1.</source>
        <translation>制限値を cd/m² から EV100 に変換するボリュームとカメラ: %1。</translation>
    </message>
    <message>
        <source>Unchanged: with inverse-square falloff off it has no physical unit, and the engine forces Unitless.</source>
        <translation>変更なし: 逆二乗フォールオフがオフだと物理単位がなく、エンジンは Unitless に固定します。</translation>
    </message>
    <message>
        <source>Unchanged: Unreal %1 miscalculates a rect light in EV.</source>
        <translation>変更なし: Unreal %1 は EV の矩形ライトを誤って計算します。</translation>
    </message>
    <message>
        <source>It takes its intensity from its IES asset, so its scale changes. The shared asset does not.</source>
        <translation>強度を IES アセットから取るため、スケールを変更します。共有アセットは変わりません。</translation>
    </message>
    <message>
        <source>There is no light to convert to %1.</source>
        <translation>%1 に変換するライトはありません。</translation>
    </message>
    <message>
        <source>Lights that go to %1 at equal brightness: %2 of %3.</source>
        <translation>同じ明るさで %1 に変換するライト: %3 個中 %2 個。</translation>
    </message>
    <message>
        <source>Auto exposure meters the view ahead.</source>
        <translation>自動露出は前方の視野を測光します。</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter an 18% card on the work plane.</source>
        <translation>自動露出は作業面上の 18% グレーカードを測光するものとします。</translation>
    </message>
    <message>
        <source>The exposure keeps within %1 stops of its target.</source>
        <translation>露出は目標から %1 段以内に収まります。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>%1, and %2 more like it: %3</source>
        <translation>%1、ほか同様 %2 件: %3</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>指摘はありません。</translation>
    </message>
    <message>
        <source>Waived because</source>
        <translation>免除の理由</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>免除</translation>
    </message>
    <message>
        <source>Lux plan</source>
        <translation>照度分布</translation>
    </message>
    <message>
        <source>%1 lx</source>
        <translation>%1 lx</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>設定元</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>上書き前</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>無限範囲</translation>
    </message>
    <message>
        <source>bounded, blend radius %1 cm</source>
        <translation>有限範囲、ブレンド半径 %1 cm</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>露出スタック</translation>
    </message>
    <message>
        <source>Volume, in blend order</source>
        <translation>ボリューム (ブレンド順)</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Lights (%1)</source>
        <translation>ライト (%1)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Radius, cm</source>
        <translation>半径 cm</translation>
    </message>
    <message>
        <source>Location, cm</source>
        <translation>位置 cm</translation>
    </message>
    <message>
        <source>Unreal %1, with the extended luminance range on.</source>
        <translation>Unreal %1、拡張輝度範囲はオンです。</translation>
    </message>
    <message>
        <source>Unreal %1, with the extended luminance range off.</source>
        <translation>Unreal %1、拡張輝度範囲はオフです。</translation>
    </message>
    <message>
        <source>Waivers that match nothing</source>
        <translation>該当する指摘のない免除</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Lighting review: %1</source>
        <translation>ライティングレビュー: %1</translation>
    </message>
    <message>
        <source>Made by Luxbench from the engine&apos;s formulas. Nothing here was measured in a running editor.</source>
        <translation>Luxbench がエンジンの計算式から作成しました。実行中のエディタで測定した値ではありません。</translation>
    </message>
    <message>
        <source>It could not be read, so nothing in it was checked: %1</source>
        <translation>読み込めなかったため、何もチェックしていません: %1</translation>
    </message>
    <message>
        <source>A level could not be read</source>
        <translation>レベルを読み込めません</translation>
    </message>
    <message>
        <source>There is no fix for %1.</source>
        <translation>%1 の修正方法はありません。</translation>
    </message>
    <message>
        <source>%1, and likewise for %2 more</source>
        <translation>%1、ほか %2 件も同様</translation>
    </message>
    <message>
        <source>Convert to %1, at equal brightness</source>
        <translation>同じ明るさで %1 に変換</translation>
    </message>
    <message>
        <source>Untick what is ignored</source>
        <translation>無視される項目のチェックを外す</translation>
    </message>
    <message>
        <source>The %1 cd/m² that %2 meters</source>
        <translation>%2 が測光する %1 cd/m²</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx</source>
        <translation>床の平均照度 %1 lx での 18% グレーカード</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx in %2</source>
        <translation>%2 内の床の平均照度 %1 lx での 18% グレーカード</translation>
    </message>
    <message>
        <source>It neither captures every frame nor persists its rendering state, so it has no view state, and its compensation of %1 changes no pixel.</source>
        <translation>毎フレームのキャプチャもレンダリング状態の保持もしないため、ビューステートがなく、露出補正 %1 はどのピクセルにも影響しません。</translation>
    </message>
    <message>
        <source>Tick Always Persist Rendering State</source>
        <translation>Always Persist Rendering State をオン</translation>
    </message>
    <message>
        <source>A scene capture ignores exposure</source>
        <translation>シーンキャプチャが露出を無視</translation>
    </message>
    <message>
        <source>Nothing here sets Exposure Compensation, so the %1&apos;s +1 applies: the picture is twice as bright as its EV100 says. %2</source>
        <translation>ここでは Exposure Compensation が未設定のため、%1の +1 が適用され、画像は EV100 が示す 2 倍の明るさになります。%2</translation>
    </message>
    <message>
        <source>Set compensation to 0</source>
        <translation>露出補正を 0 にする</translation>
    </message>
    <message>
        <source>Compensation of +1 is inherited</source>
        <translation>露出補正 +1 を継承</translation>
    </message>
    <message>
        <source>%1, the exposure is EV100 %2, outside the %3 to %4 that Unreal %5 holds cached lighting for. Lumen and the sky capture will clip.</source>
        <translation>%1、露出は EV100 %2 で、Unreal %5 がキャッシュ済みライティングを保持できる %3～%4 の範囲外です。Lumen とスカイキャプチャがクリップします。</translation>
    </message>
    <message>
        <source>Set r.EyeAdaptation.CachedLightingPreExposure=%1, here and in DefaultEngine.ini</source>
        <translation>ここと DefaultEngine.ini で r.EyeAdaptation.CachedLightingPreExposure=%1 を設定</translation>
    </message>
    <message>
        <source>Exposure is outside the cached lighting range</source>
        <translation>露出がライティングキャッシュの範囲外</translation>
    </message>
    <message>
        <source>It sets %1, which does not change the exposure. %2.</source>
        <translation>%1 を設定していますが、露出は変わりません。%2。</translation>
    </message>
    <message>
        <source>Camera settings outside Manual</source>
        <translation>Manual 以外でのカメラ設定</translation>
    </message>
    <message>
        <source>Allow EV100 %1</source>
        <translation>EV100 %1 を許可</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but Manual holds %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 には EV100 %2 が必要ですが、Manual で %3 に固定されています。補正込みで中間グレーから %4 段ずれます: %5。</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but the limits stop at %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 には EV100 %2 が必要ですが、制限値は %3 までです。補正込みで中間グレーから %4 段ずれます: %5。</translation>
    </message>
    <message>
        <source>a white picture</source>
        <translation>真っ白な画像</translation>
    </message>
    <message>
        <source>too bright</source>
        <translation>明るすぎ</translation>
    </message>
    <message>
        <source>too dark</source>
        <translation>暗すぎ</translation>
    </message>
    <message>
        <source>a black picture</source>
        <translation>真っ黒な画像</translation>
    </message>
    <message>
        <source>The picture is too bright or too dark</source>
        <translation>画像が明るすぎる、または暗すぎる</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, which covers nothing, so auto exposure cannot meter.</source>
        <translation>ヒストグラムの範囲が %1～%2 で幅がないため、自動露出は測光できません。</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it up to %3. Auto exposure stops %4 stops short, and bright views burn out.</source>
        <translation>ヒストグラムの範囲は %1～%2 ですが、制限値には上が %3 まで必要です。自動露出が %4 段手前で止まり、明るいビューは白飛びします。</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it down to %3. Auto exposure stops %4 stops short, and dark views stay dark.</source>
        <translation>ヒストグラムの範囲は %1～%2 ですが、制限値には下が %3 まで必要です。自動露出が %4 段手前で止まり、暗いビューは暗いままです。</translation>
    </message>
    <message>
        <source>Widen the histogram to %1 to %2</source>
        <translation>ヒストグラムを %1～%2 に広げる</translation>
    </message>
    <message>
        <source>The histogram is too narrow</source>
        <translation>ヒストグラムが狭すぎる</translation>
    </message>
    <message>
        <source>Walking in brightens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>中に入ると、ブレンド半径 %2 cm の間で画像が %1 段明るくなります。</translation>
    </message>
    <message>
        <source>Walking in darkens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>中に入ると、ブレンド半径 %2 cm の間で画像が %1 段暗くなります。</translation>
    </message>
    <message>
        <source>A large jump between volumes</source>
        <translation>ボリューム間で露出が急変</translation>
    </message>
    <message>
        <source>It sets %1, but the Manual metering set by %2 ignores that. The exposure is %3</source>
        <translation>%1 を設定していますが、%2 が設定した Manual 測光では無視されます。露出: %3</translation>
    </message>
    <message>
        <source>Manual ignores the limits</source>
        <translation>Manual は制限値を無視</translation>
    </message>
    <message>
        <source>Set both contrasts to 1</source>
        <translation>両方のコントラストを 1 にする</translation>
    </message>
    <message>
        <source>Set both r.DefaultFeature.LocalExposure contrast scales to 1, here and in DefaultEngine.ini</source>
        <translation>ここと DefaultEngine.ini で r.DefaultFeature.LocalExposure の両コントラストスケールを 1 にする</translation>
    </message>
    <message>
        <source>With contrasts of %1 and %2, a broad area %3 stops over middle grey shows at +%4, and one %3 under at -%5 (inferred). Luxbench&apos;s readings leave this out.</source>
        <translation>コントラストが %1 と %2 の場合、中間グレーより %3 段明るい広い領域は +%4、%3 段暗い領域は -%5 で表示されます (推定)。Luxbench の測定値には含まれません。</translation>
    </message>
    <message>
        <source>Local exposure changes the picture</source>
        <translation>ローカル露出で画像が変化</translation>
    </message>
    <message>
        <source>%3 %1 is above %4 %2. Max wins, so the exposure is stuck at %2.</source>
        <translation>%3 %1 が %4 %2 を上回っています。Max が優先され、露出は %2 から動きません。</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>制限値を入れ替える</translation>
    </message>
    <message>
        <source>%5 %1 from %2 is above %6 %3 from %4. Max wins, so the exposure is stuck at %3.</source>
        <translation>%2 の %5 %1 が、%4 の %6 %3 を上回っています。Max が優先され、露出は %3 から動きません。</translation>
    </message>
    <message>
        <source>Set both limits to %1</source>
        <translation>両方の制限値を %1 にする</translation>
    </message>
    <message>
        <source>The exposure&apos;s Min is above its Max</source>
        <translation>露出の Min が Max より大きい</translation>
    </message>
    <message>
        <source>Add a volume that holds EV100 %1, for the floor&apos;s mean</source>
        <translation>床の平均照度に合わせ、EV100 %1 に固定するボリュームを追加</translation>
    </message>
    <message>
        <source>No post-process volume acts here, so the project&apos;s defaults decide. %1</source>
        <translation>ここに作用するポストプロセスボリュームがないため、プロジェクトのデフォルトで決まります。%1</translation>
    </message>
    <message>
        <source>No volume sets the exposure</source>
        <translation>露出を決めるボリュームがない</translation>
    </message>
    <message>
        <source>It holds %1 with the override box unticked, so the engine ignores that.</source>
        <translation>%1 がありますが、オーバーライドのチェックがないため、エンジンは無視します。</translation>
    </message>
    <message>
        <source>Tick the boxes</source>
        <translation>チェックを入れる</translation>
    </message>
    <message>
        <source>A value without its override</source>
        <translation>オーバーライドされていない値</translation>
    </message>
    <message>
        <source>Unreal %1 goes by load order, which nobody sets; here %2 comes last.</source>
        <translation>Unreal %1 はロード順に従いますが、この順は指定できません。ここでは %2 が最後です。</translation>
    </message>
    <message>
        <source>Unreal %1 applies unbound volumes first, so %2 comes last.</source>
        <translation>Unreal %1 は無限範囲ボリュームを先に適用するため、%2 が最後です。</translation>
    </message>
    <message>
        <source>Unreal %1 orders unbound volumes by an arbitrary GUID; %2 is taken to come last.</source>
        <translation>Unreal %1 は無限範囲ボリュームを任意の GUID 順に並べます。%2 を最後とみなします。</translation>
    </message>
    <message>
        <source>Unreal %1 applies the larger first, and equal ones by an arbitrary GUID; here %2 comes last.</source>
        <translation>Unreal %1 は大きいものを先に、同じ大きさなら任意の GUID 順に適用します。ここでは %2 が最後です。</translation>
    </message>
    <message>
        <source>Both have priority %1 and set %2: it comes to %3 with %4 last, and %5 with %6 last. %7</source>
        <translation>どちらも優先度 %1 で %2 を設定しています。%4 が最後なら %3、%6 が最後なら %5 になります。%7</translation>
    </message>
    <message>
        <source>Set priorities that keep this order</source>
        <translation>この順序を保つ優先度を設定</translation>
    </message>
    <message>
        <source>Volumes tie in priority</source>
        <translation>ボリュームの優先度が同じ</translation>
    </message>
    <message>
        <source>%1: this looks like cd/m², but the extended range is on, so it is EV100. %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1: cd/m² の値に見えますが、拡張範囲がオンのため EV100 になります。%2 の白色点は %4 ではなく %3 cd/m² です。</translation>
    </message>
    <message>
        <source>%1: this looks like EV100, but the extended range is off, so it is cd/m². %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1: EV100 の値に見えますが、拡張範囲がオフのため cd/m² になります。%2 の白色点は %4 ではなく %3 cd/m² です。</translation>
    </message>
    <message>
        <source>Convert the limits to the project&apos;s unit</source>
        <translation>制限値をプロジェクトの単位に変換</translation>
    </message>
    <message>
        <source>Limits in the wrong unit</source>
        <translation>制限値の単位が違う</translation>
    </message>
    <message>
        <source>a source of %1 × %2 cm</source>
        <translation>%1 × %2 cm の光源</translation>
    </message>
    <message>
        <source>a Source Radius of %1 cm</source>
        <translation>%1 cm の Source Radius</translation>
    </message>
    <message>
        <source>Its %1 nits are multiplied by a source area of 0, so it gives no light. With %2 it would give %3 cd.</source>
        <translation>%1 nit に光源面積 0 が掛かるため、光を出しません。%2があれば %3 cd になります。</translation>
    </message>
    <message>
        <source>Give it %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>A light in Nits has no size</source>
        <translation>Nits のライトにサイズがない</translation>
    </message>
    <message>
        <source>Its Light Falloff Exponent of %1 does nothing while inverse-square falloff is on.</source>
        <translation>逆二乗フォールオフがオンの間、Light Falloff Exponent の %1 は効果がありません。</translation>
    </message>
    <message>
        <source>Reset the exponent</source>
        <translation>指数をリセット</translation>
    </message>
    <message>
        <source>The falloff exponent does nothing</source>
        <translation>フォールオフ指数が無効</translation>
    </message>
    <message>
        <source>%1 It gives %2% of what the luminaire does.</source>
        <translation>%1 実際の器具の %2% の明るさです。</translation>
    </message>
    <message>
        <source>Set the unit to Candelas</source>
        <translation>単位を Candelas にする</translation>
    </message>
    <message>
        <source>IES intensity goes through the wrong unit</source>
        <translation>IES の強度が誤った単位で解釈される</translation>
    </message>
    <message>
        <source>Its inner cone of %1° is wider than its outer cone of %2°, so the engine widens the beam to %3° with a hard edge.</source>
        <translation>内側コーン %1° が外側コーン %2° より広いため、エンジンはビームを %3° に広げ、縁は硬くなります。</translation>
    </message>
    <message>
        <source>Swap the angles</source>
        <translation>角度を入れ替える</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer</source>
        <translation>内側コーンが外側より広い</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off: it fades by an exponent of %1 over its %2 cm radius, and has no candelas.</source>
        <translation>逆二乗フォールオフがオフです。半径 %2 cm にわたって指数 %1 で減衰し、カンデラ値を持ちません。</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off, so it has no candelas.</source>
        <translation>逆二乗フォールオフがオフのため、カンデラ値を持ちません。</translation>
    </message>
    <message>
        <source>Falloff is not physical</source>
        <translation>フォールオフが非物理的</translation>
    </message>
    <message>
        <source>%1, %2 cm away, gets %3 lx instead of %4: a radius of %5 cm keeps %6% of the light there.</source>
        <translation>%2 cm 先の %1 の照度は %4 ではなく %3 lx です。半径 %5 cm では、そこに光の %6% しか残りません。</translation>
    </message>
    <message>
        <source>The work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>The radius starves the surface</source>
        <translation>半径が小さく面に光が足りない</translation>
    </message>
    <message>
        <source>Its radius is %1 cm, but %2 cm loses nothing visible at this exposure (under %3 lx, inferred). It covers %4 times the floor that it needs to; see the plan&apos;s overlap map.</source>
        <translation>半径は %1 cm ですが、この露出なら %2 cm でも目に見える損失はありません (%3 lx 未満、推定)。必要な床面積の %4 倍を覆っています。平面図の重なりマップを確認してください。</translation>
    </message>
    <message>
        <source>Set the radius that loses nothing visible</source>
        <translation>見た目を損なわない半径にする</translation>
    </message>
    <message>
        <source>The radius is wasteful</source>
        <translation>半径が無駄に大きい</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: Unreal %4 multiplies a rect light by its EV once more.</source>
        <translation>EV %1 が %3 ではなく %2 cd になります。Unreal %4 は矩形ライトに EV をもう一度掛けます。</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: in Unreal %4 it keeps the fault of the older version that saved it.</source>
        <translation>EV %1 が %3 ではなく %2 cd になります。Unreal %4 でも、保存時の旧バージョンの不具合を引き継いでいます。</translation>
    </message>
    <message>
        <source>Type it in Candelas</source>
        <translation>Candelas で指定</translation>
    </message>
    <message>
        <source>A rect light in EV has the wrong brightness</source>
        <translation>EV の矩形ライトの明るさが不正</translation>
    </message>
    <message>
        <source>Make the smallest ones Movable</source>
        <translation>小さいものを Movable にする</translation>
    </message>
    <message>
        <source>%1 stationary lights overlap here (%2). Four can have baked shadows; the rest fall back to costly dynamic ones.</source>
        <translation>ここでステーショナリーライトが %1 個重なっています (%2)。影をベイクできるのは 4 個までで、残りは高負荷な動的シャドウになります。</translation>
    </message>
    <message>
        <source>Too many stationary lights overlap</source>
        <translation>ステーショナリーライトの重なりすぎ</translation>
    </message>
    <message>
        <source>Its Temperature of %1 K does nothing while Use Temperature is off.</source>
        <translation>Use Temperature がオフの間、Temperature の %1 K は効果がありません。</translation>
    </message>
    <message>
        <source>Tick Use Temperature</source>
        <translation>Use Temperature をオン</translation>
    </message>
    <message>
        <source>Reset the temperature</source>
        <translation>色温度をリセット</translation>
    </message>
    <message>
        <source>The temperature does nothing</source>
        <translation>色温度が無効</translation>
    </message>
    <message>
        <source>Make the colour white, at equal lux</source>
        <translation>同じ照度で色を白にする</translation>
    </message>
    <message>
        <source>Make the colour white</source>
        <translation>色を白にする</translation>
    </message>
    <message>
        <source>Light Color (%1, %2, %3) multiplies its %4 K instead of replacing it, and leaves it %5% of its lux.</source>
        <translation>Light Color (%1, %2, %3) は %4 K を置き換えずに乗算するため、照度は %5% になります。</translation>
    </message>
    <message>
        <source>A tint on top of a temperature</source>
        <translation>色温度にさらに色を乗算</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, so it cannot read %3 as the %4 cd that it stands for.</source>
        <translation>Unreal %1 には単位 %2 がないため、%3 を本来の %4 cd として読めません。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit.</source>
        <translation>Unreal %1 には単位 %2 がありません。</translation>
    </message>
    <message>
        <source>This engine lacks the unit</source>
        <translation>このエンジンにない単位</translation>
    </message>
    <message>
        <source>Its Intensity of %1 is Unitless, which no real lamp can be compared with. It is %2 cd.</source>
        <translation>Intensity の %1 は Unitless のため、実際のランプと比較できません。%2 cd に相当します。</translation>
    </message>
    <message>
        <source>Lights are Unitless</source>
        <translation>ライトが Unitless</translation>
    </message>
    <message>
        <source>It is in %1, but takes its Intensity of %2 from a Blueprint that is in %3: it gives %4 cd instead of %5.</source>
        <translation>単位は %1 ですが、Intensity の %2 は単位が %3 のブループリントから継承しています。%5 ではなく %4 cd になります。</translation>
    </message>
    <message>
        <source>Take the Blueprint&apos;s unit</source>
        <translation>ブループリントの単位にする</translation>
    </message>
    <message>
        <source>It sets its own unit, %1, but takes its Intensity from the class %2, where that number is in another unit.</source>
        <translation>単位は独自に %1 としていますが、Intensity は別の単位を使うクラス %2 から継承しています。</translation>
    </message>
    <message>
        <source>The unit differs from the Blueprint&apos;s</source>
        <translation>単位がブループリントと異なる</translation>
    </message>
    <message>
        <source>It is in %1, beside %2 in %3, so their numbers cannot be compared. Its Intensity of %4 is %5 cd.</source>
        <translation>単位は %1 ですが、%2 は %3 のため、数値を比較できません。Intensity %4 は %5 cd です。</translation>
    </message>
    <message>
        <source>Lights are in several units</source>
        <translation>ライトの単位が混在</translation>
    </message>
    <message>
        <source>%1 of its values are set in the class %2, which was not read. The review passes over them.</source>
        <translation>%1 個の値が、読み込まれていないクラス %2 で設定されています。これらはレビューの対象外です。</translation>
    </message>
    <message>
        <source>Values are unknown</source>
        <translation>値が不明</translation>
    </message>
    <message>
        <source>%1 shows %2 cd/m², but at EV100 %3 scene colour ends near %4 cd/m² (inferred). It clips before the tone curve; the exposure must rise by %5 stops.</source>
        <translation>%1は %2 cd/m² ですが、EV100 %3 ではシーンカラーの上限が約 %4 cd/m² です (推定)。トーンカーブの前でクリップするため、露出値を %5 段上げる必要があります。</translation>
    </message>
    <message>
        <source>A white surface facing it</source>
        <translation>正対する白い面</translation>
    </message>
    <message>
        <source>A white surface where it shines</source>
        <translation>照らされる白い面</translation>
    </message>
    <message>
        <source>Its emissive surface</source>
        <translation>エミッシブ面</translation>
    </message>
    <message>
        <source>Scene colour overflows</source>
        <translation>シーンカラーがオーバーフロー</translation>
    </message>
    <message>
        <source>At %1° above the horizon the air passes %2%: its %4 lx arrive as %3.</source>
        <translation>地平線から %1° では大気の透過率は %2% です。%4 lx は %3 になって届きます。</translation>
    </message>
    <message>
        <source>%1 An Intensity of %2 would make up for it.</source>
        <translation>%1 Intensity を %2 にすれば補えます。</translation>
    </message>
    <message>
        <source>The atmosphere dims the sun</source>
        <translation>大気で太陽が減光</translation>
    </message>
    <message>
        <source>Outside any bounded volume</source>
        <translation>有限範囲ボリュームの外</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>%1 越し</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>指摘なし</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>エラー 1 件</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>エラー %1 件</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>警告 1 件</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>警告 %1 件</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>注記 1 件</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>注記 %1 件</translation>
    </message>
    <message>
        <source>%1; %2 waived</source>
        <translation>%1、免除 %2 件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the code of a finding</source>
        <translation>「%1」は指摘のコードではありません</translation>
    </message>
    <message>
        <source>the waiver of %1 needs a reason</source>
        <translation>%1 の免除には理由が必要です</translation>
    </message>
    <message>
        <source>Times its scale, the share of each colour lost in a kilometre of air.</source>
        <translation>スケールを掛けると、大気 1 km あたりに失われる各色の割合になります。</translation>
    </message>
    <message>
        <source>More of it dims the sun further.</source>
        <translation>大きいほど太陽が暗くなります。</translation>
    </message>
    <message>
        <source>The height at which this part of the air has thinned to 37%.</source>
        <translation>大気のこの成分が 37% まで薄くなる高さです。</translation>
    </message>
    <message>
        <source>The size of the planet.</source>
        <translation>惑星の大きさです。</translation>
    </message>
    <message>
        <source>The depth of the air above the ground.</source>
        <translation>地表から上の大気の厚さです。</translation>
    </message>
    <message>
        <source>The ozone layer: its height in km, its density, and its width in km.</source>
        <translation>オゾン層の高さ (km)、密度、幅 (km) です。</translation>
    </message>
    <message>
        <source>A lower sun is dimmed as if it stood this high.</source>
        <translation>これより低い太陽は、この高度にあるものとして減光します。</translation>
    </message>
    <message>
        <source>%1 cannot be attached to itself, or to what is attached to it</source>
        <translation>%1 は、自身や、自身にアタッチされたものにはアタッチできません</translation>
    </message>
    <message>
        <source>With the focal length, it sets the field of view.</source>
        <translation>焦点距離と合わせて視野角を決めます。</translation>
    </message>
    <message>
        <source>A longer lens sees less.</source>
        <translation>長いレンズほど視野が狭くなります。</translation>
    </message>
    <message>
        <source>Replaces the F-stop of every volume, so in Manual it changes the exposure.</source>
        <translation>すべてのボリュームの F-stop を置き換えるため、Manual では露出が変わります。</translation>
    </message>
    <message>
        <source>The whole angle from the picture&apos;s left edge to its right.</source>
        <translation>画像の左端から右端までの全角です。</translation>
    </message>
    <message>
        <source>The picture&apos;s width over its height.</source>
        <translation>画像の幅を高さで割った値です。</translation>
    </message>
    <message>
        <source>A capture needs one of these two for exposure settings to have any effect.</source>
        <translation>キャプチャで露出設定を有効にするには、この 2 つのどちらかが必要です。</translation>
    </message>
    <message>
        <source>How far the camera pulls each exposure number toward its own.</source>
        <translation>カメラが露出の各値を自身の値へ寄せる度合いです。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Light given</source>
        <translation>光量</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>拡張範囲</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>レンズ減衰</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>自動露出</translation>
    </message>
    <message>
        <source>Default metering mode</source>
        <translation>デフォルトの測光モード</translation>
    </message>
    <message>
        <source>Default exposure compensation</source>
        <translation>デフォルトの露出補正</translation>
    </message>
    <message>
        <source>Unit for new lights</source>
        <translation>新規ライトの単位</translation>
    </message>
    <message>
        <source>Sky intensity multiplier</source>
        <translation>空の強度の乗数</translation>
    </message>
    <message>
        <source>Default highlight contrast</source>
        <translation>既定のハイライトコントラスト</translation>
    </message>
    <message>
        <source>Default shadow contrast</source>
        <translation>既定のシャドウコントラスト</translation>
    </message>
    <message>
        <source>Cached lighting pre-exposure</source>
        <translation>キャッシュのプリ露出</translation>
    </message>
    <message>
        <source>Allow static lighting</source>
        <translation>静的ライティングを許可</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配光</translation>
    </message>
    <message>
        <source>Doors and windows go in the walls of a room. Draw a room first.</source>
        <translation>ドアと窓は部屋の壁に配置します。先に部屋を描いてください。</translation>
    </message>
    <message>
        <source>%1 keeps its unit: %2</source>
        <translation>%1 の単位は変わりません: %2</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>%1 (%2 at %3%)</source>
        <translation>%1 (%2 を %3%)</translation>
    </message>
    <message>
        <source>EV100 %1 with compensation %2: %3 cd/m² maps to 1.0.</source>
        <translation>EV100 %1、補正 %2: %3 cd/m² が 1.0 になります。</translation>
    </message>
    <message>
        <source>Auto exposure from EV100 %1 to %2, with compensation %3.</source>
        <translation>EV100 %1～%2 の自動露出で、補正は %3 です。</translation>
    </message>
    <message>
        <source>Really emits %1 lm through its profile, whose peak is %2 cd here.</source>
        <translation>プロファイルを通した実際の光束は %1 lm で、ピークはここでは %2 cd です。</translation>
    </message>
    <message>
        <source>Really emits %1 lm, with %2 cd on axis: a rect renders at twice its figure.</source>
        <translation>実際の光束は %1 lm、軸上で %2 cd です。矩形ライトは数値の 2 倍でレンダリングされます。</translation>
    </message>
    <message>
        <source>Really emits %1 lm (%2%), in a %3° beam.</source>
        <translation>実際の光束は %1 lm (%2%) で、ビームは %3° です。</translation>
    </message>
    <message>
        <source>Really emits %1 lm.</source>
        <translation>実際の光束は %1 lm です。</translation>
    </message>
    <message>
        <source>Use IES Intensity is on, so Intensity is ignored: the profile&apos;s peak times the scale, %1, takes its place.</source>
        <translation>Use IES Intensity がオンのため Intensity は無視され、プロファイルのピークにスケールを掛けた %1 が使われます。</translation>
    </message>
    <message>
        <source>If only the unit is relabelled, %1 means: %2.</source>
        <translation>単位だけを付け替えた場合の %1 の意味: %2。</translation>
    </message>
    <message>
        <source>Blueprint and C++ lights start at %1 Unitless (%2 cd).</source>
        <translation>ブループリントと C++ のライトの初期値は %1 Unitless (%2 cd) です。</translation>
    </message>
    <message>
        <source>%1° up, it gives %2 lx facing it and %3 lx on level ground.</source>
        <translation>高度 %1° で、正対面は %2 lx、水平な地面は %3 lx です。</translation>
    </message>
    <message>
        <source>No atmosphere dims it.</source>
        <translation>大気による減光はありません。</translation>
    </message>
    <message>
        <source>Intensity is above the air, which lets %1% through.</source>
        <translation>Intensity は大気圏外の値で、大気は %1% を通します。</translation>
    </message>
    <message>
        <source>Intensity is on the ground with the sun overhead; here %1% of it arrives.</source>
        <translation>Intensity は太陽が真上のときの地上の値で、ここではその %1% が届きます。</translation>
    </message>
    <message>
        <source>Unreal %1&apos;s own luminance weights call that %2%.</source>
        <translation>Unreal %1 自身の輝度の重みでは %2% です。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground. Other facings are inferred from a uniform sky.</source>
        <translation>開けた水平な地面で %1 lx です。ほかの向きは一様な空から推定します。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, inferred from a uniform sky.</source>
        <translation>開けた水平な地面で %1 lx です (一様な空から推定)。</translation>
    </message>
    <message>
        <source>Acts as %1 lx at the source.</source>
        <translation>光源の位置で %1 lx として働きます。</translation>
    </message>
    <message>
        <source>That includes the tint, which keeps %1%.</source>
        <translation>色の影響を含みます (%1% が残ります)。</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Gives nothing: Affects World or Visible is off.</source>
        <translation>光を出しません: Affects World または Visible がオフです。</translation>
    </message>
    <message>
        <source>IES scale is 0</source>
        <translation>IES 倍率が 0</translation>
    </message>
    <message>
        <source>Gives nothing: its IES Intensity Scale is 0.</source>
        <translation>光を出しません: IES Intensity Scale が 0 です。</translation>
    </message>
    <message>
        <source>Intensity is 0</source>
        <translation>Intensity が 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Intensity is 0.</source>
        <translation>光を出しません: Intensity が 0 です。</translation>
    </message>
    <message>
        <source>no source size</source>
        <translation>光源サイズなし</translation>
    </message>
    <message>
        <source>EV too low</source>
        <translation>EV 過小</translation>
    </message>
    <message>
        <source>Gives nothing: a light in Nits needs a source with a size.</source>
        <translation>光を出しません: Nits のライトには大きさのある光源が必要です。</translation>
    </message>
    <message>
        <source>Gives nothing: this EV comes to 0 cd or less.</source>
        <translation>光を出しません: この EV は 0 cd 以下になります。</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Gives nothing: its Light Color is black.</source>
        <translation>光を出しません: Light Color が黒です。</translation>
    </message>
    <message>
        <source>radius is 0</source>
        <translation>半径が 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Attenuation Radius is 0.</source>
        <translation>光を出しません: Attenuation Radius が 0 です。</translation>
    </message>
    <message>
        <source>Left out of the lux: its brightness is in an IES asset, %1. Drop that profile&apos;s file on the light.</source>
        <translation>照度から除外: 明るさが IES アセット %1 内にあります。そのプロファイルのファイルをライトにドロップしてください。</translation>
    </message>
    <message>
        <source>Left out of the lux: its Intensity is set in the class %1, which was not read.</source>
        <translation>照度から除外: Intensity が、読み込まれていないクラス %1 で設定されています。</translation>
    </message>
    <message>
        <source>unit unknown</source>
        <translation>単位不明</translation>
    </message>
    <message>
        <source>Left out of the lux: its unit is set in the class %1, which was not read.</source>
        <translation>照度から除外: 単位が、読み込まれていないクラス %1 で設定されています。</translation>
    </message>
    <message>
        <source>position unknown</source>
        <translation>位置不明</translation>
    </message>
    <message>
        <source>Left out of the lux: it is a child actor, and the text has no position for it.</source>
        <translation>照度から除外: 子アクタで、テキストに位置がありません。</translation>
    </message>
    <message>
        <source>sky unknown</source>
        <translation>空が不明</translation>
    </message>
    <message>
        <source>Left out of the lux: Luxbench cannot see this sky. Give it an Assumed Luminance.</source>
        <translation>照度から除外: この空は Luxbench からは見えません。Assumed Luminance を設定してください。</translation>
    </message>
    <message>
        <source>partly unknown</source>
        <translation>一部不明</translation>
    </message>
    <message>
        <source>Some values, and perhaps an offset, are set in the class %1. The lux assumes the defaults for them.</source>
        <translation>一部の値と、場合によりオフセットが、クラス %1 で設定されています。照度はデフォルト値を仮定しています。</translation>
    </message>
    <message>
        <source>non-physical</source>
        <translation>非物理</translation>
    </message>
    <message>
        <source>Non-physical: inverse-square falloff is off. It counts in the lux, but has no candelas.</source>
        <translation>非物理: 逆二乗フォールオフがオフです。照度には含まれますが、カンデラ値はありません。</translation>
    </message>
    <message>
        <source>no such unit</source>
        <translation>単位非対応</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. It is exported in Candelas, at equal brightness.</source>
        <translation>Unreal %1 には単位 %2 がありません。同じ明るさの Candelas でエクスポートします。</translation>
    </message>
    <message>
        <source>EV fault</source>
        <translation>EV 不具合</translation>
    </message>
    <message>
        <source>Up to Unreal 5.5, a rect light in EV gets EV × 2^EV candelas instead of 2^EV.</source>
        <translation>Unreal 5.5 までは、EV の矩形ライトが 2^EV ではなく EV × 2^EV カンデラになります。</translation>
    </message>
    <message>
        <source>EV too high</source>
        <translation>EV 過大</translation>
    </message>
    <message>
        <source>EV is a power of two, and this one overflows the engine. It is counted as EV %1.</source>
        <translation>EV は 2 の累乗の指数で、この値はエンジンでオーバーフローします。EV %1 として扱います。</translation>
    </message>
    <message>
        <source>inner over outer</source>
        <translation>内側 &gt; 外側</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer, so the engine widens the outer to match.</source>
        <translation>内側コーンが外側より広いため、エンジンは外側を同じ角度まで広げます。</translation>
    </message>
    <message>
        <source>IES unit trap</source>
        <translation>IES 単位注意</translation>
    </message>
    <message>
        <source>Its IES profile %1 is not evaluated, so the real pattern differs.</source>
        <translation>IES プロファイル %1 は評価されないため、実際の配光は異なります。</translation>
    </message>
    <message>
        <source>Its light function %1 is not evaluated, so the real pattern differs.</source>
        <translation>ライト関数 %1 は評価されないため、実際の配光は異なります。</translation>
    </message>
    <message>
        <source>In the light&apos;s own unit; lux for a directional light; a multiplier for a sky light.</source>
        <translation>ライト自身の単位での値です。ディレクショナルライトではルクス、スカイライトでは乗数です。</translation>
    </message>
    <message>
        <source>Changing it keeps the brightness. In the editor, set the unit before you paste the number.</source>
        <translation>変更しても明るさは保たれます。エディタでは、数値を貼り付ける前に単位を設定してください。</translation>
    </message>
    <message>
        <source>An sRGB tint. It is not normalised, so anything but white lowers the lux.</source>
        <translation>sRGB の色です。正規化されないため、白以外では照度が下がります。</translation>
    </message>
    <message>
        <source>Where the light ends. It dims it well before that: to half at 74% of the radius.</source>
        <translation>光が届く限界です。そのかなり手前から暗くなり、半径の 74% で半分になります。</translation>
    </message>
    <message>
        <source>The half angle within which the light has its full intensity.</source>
        <translation>最大強度が保たれる範囲の半角です。</translation>
    </message>
    <message>
        <source>The half angle at which the light has faded to nothing. In Lumens, a narrower cone is brighter.</source>
        <translation>光がゼロになる半角です。Lumens では、コーンが狭いほど明るくなります。</translation>
    </message>
    <message>
        <source>Softens the edge between lit and unlit. It changes the brightness only in Nits.</source>
        <translation>明暗の境界を柔らかくします。明るさが変わるのは Nits の場合だけです。</translation>
    </message>
    <message>
        <source>Stretches the source into a tube along the light&apos;s Z axis.</source>
        <translation>光源をライトの Z 軸方向に管状に伸ばします。</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Y axis.</source>
        <translation>ライトの Y 軸方向のパネルサイズです。</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Z axis.</source>
        <translation>ライトの Z 軸方向のパネルサイズです。</translation>
    </message>
    <message>
        <source>From the forward axis. Doors only block light, and at 88° or more they do nothing.</source>
        <translation>前方軸からの角度です。バーンドアは光を遮るだけで、88° 以上では効果がありません。</translation>
    </message>
    <message>
        <source>Longer doors cut the beam more sharply.</source>
        <translation>バーンドアが長いほど、ビームを鋭く切ります。</translation>
    </message>
    <message>
        <source>Lets a Sky Atmosphere dim and redden this light.</source>
        <translation>Sky Atmosphere がこのライトを暗く、赤くできるようにします。</translation>
    </message>
    <message>
        <source>Where the sky&apos;s picture comes from.</source>
        <translation>空の画像の取得元です。</translation>
    </message>
    <message>
        <source>Your figure for the sky at Intensity 1, taken as uniform. Unreal has no such field.</source>
        <translation>Intensity 1 での空の輝度を指定します。一様とみなします。Unreal にはない項目です。</translation>
    </message>
    <message>
        <source>Keeps the sky from lighting surfaces from below.</source>
        <translation>空が面を下から照らさないようにします。</translation>
    </message>
    <message>
        <source>Multiplies Light Color by the temperature&apos;s colour; it does not replace it.</source>
        <translation>Light Color に色温度の色を乗算します。置き換えはしません。</translation>
    </message>
    <message>
        <source>Changes the colour, and leaves the lux of a white light alone.</source>
        <translation>色を変えます。白いライトの照度は変わりません。</translation>
    </message>
    <message>
        <source>Untick it to switch the light off.</source>
        <translation>チェックを外すとライトがオフになります。</translation>
    </message>
    <message>
        <source>A light that is not visible gives no light.</source>
        <translation>非表示のライトは光を出しません。</translation>
    </message>
    <message>
        <source>Luxbench shows what the deferred renderer gives; baked light can differ.</source>
        <translation>Luxbench はディファードレンダラの結果を示します。ベイクしたライトでは異なる場合があります。</translation>
    </message>
    <message>
        <source>Off, the light is non-physical: Intensity acts as lux at the source, and has no unit.</source>
        <translation>オフでは非物理的なライトになります。Intensity は光源位置でのルクスとして働き、単位を持ちません。</translation>
    </message>
    <message>
        <source>A higher exponent fades the light sooner.</source>
        <translation>指数が大きいほど早く減衰します。</translation>
    </message>
    <message>
        <source>Set on a rect light in EV that was saved before 5.6, to keep its old brightness.</source>
        <translation>5.6 より前に保存された EV の矩形ライトに、以前の明るさを保つため設定されます。</translation>
    </message>
    <message>
        <source>Off, the light passes through every shape.</source>
        <translation>オフでは、光がすべてのシェイプを通り抜けます。</translation>
    </message>
    <message>
        <source>How wide the sun&apos;s disc is. A wider one softens its shadows.</source>
        <translation>太陽の円盤の大きさです。大きいほど影が柔らかくなります。</translation>
    </message>
    <message>
        <source>Solving for a target leaves this light as it is. Unreal has no such field.</source>
        <translation>目標に合わせる逆算で、このライトを変更しません。Unreal にはない項目です。</translation>
    </message>
    <message>
        <source>Kept and written back. To evaluate it, drop its IES file on the light.</source>
        <translation>保持して書き戻します。評価するには、IES ファイルをライトにドロップしてください。</translation>
    </message>
    <message>
        <source>Takes the brightness from the IES asset instead of Intensity.</source>
        <translation>明るさを Intensity ではなく IES アセットから取ります。</translation>
    </message>
    <message>
        <source>Multiplies the profile&apos;s brightness for this light alone.</source>
        <translation>このライトに限り、プロファイルの明るさに乗算します。</translation>
    </message>
    <message>
        <source>Kept and written back, but not evaluated.</source>
        <translation>保持して書き戻しますが、評価はしません。</translation>
    </message>
    <message>
        <source>Incident reads the lux that falls on it. The others read the mean luminance of what they see, ahead or all round.</source>
        <translation>Incident は入射する照度を測ります。ほかは、前方または全周に見えるものの平均輝度を測ります。</translation>
    </message>
    <message>
        <source>The whole angle from the left edge of its view to the right.</source>
        <translation>視野の左端から右端までの全角です。</translation>
    </message>
    <message>
        <source>The time in which the smoothed reading covers 63% of a step.</source>
        <translation>平滑値がステップ変化の 63% に達するまでの時間です。</translation>
    </message>
    <message>
        <source>Meters that share it map the same lowest and highest reading to 0 and 1.</source>
        <translation>これを共有するメーターは、同じ最小値と最大値を 0 と 1 に対応させます。</translation>
    </message>
    <message>
        <source>In the sensor&apos;s unit. Where the path crosses it is marked, and the plan draws it as a contour.</source>
        <translation>センサーの単位での値です。パスがこの値を横切る位置に印が付き、平面図には等値線が描かれます。</translation>
    </message>
    <message>
        <source>The way that the meter faces as it walks.</source>
        <translation>移動中にメーターが向く方向です。</translation>
    </message>
    <message>
        <source>It sets how far smoothing and auto exposure lag behind.</source>
        <translation>平滑化と自動露出がどれだけ遅れるかを決めます。</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own X axis.</source>
        <translation>ゾーン自身の X 軸方向のサイズです。</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own Y axis.</source>
        <translation>ゾーン自身の Y 軸方向のサイズです。</translation>
    </message>
    <message>
        <source>The zone is read at the centre of each cell.</source>
        <translation>ゾーンは各セルの中心で測定します。</translation>
    </message>
    <message>
        <source>For a zone, its mean.</source>
        <translation>ゾーンでは平均値です。</translation>
    </message>
    <message>
        <source>%1 %2, by the glTF add-on&apos;s Standard convention (683 lm a watt).</source>
        <translation>%1 %2。glTF アドオンの Standard 方式 (1 W あたり 683 lm) によります。</translation>
    </message>
    <message>
        <source>By its Unitless convention, %1 %2.</source>
        <translation>Unitless 方式では %1 %2 です。</translation>
    </message>
    <message>
        <source>Spot Size %1°, Blend %2.</source>
        <translation>Spot Size %1°、Blend %2。</translation>
    </message>
    <message>
        <source>The cone&apos;s edge fades by another curve.</source>
        <translation>コーンの縁の減衰カーブが異なります。</translation>
    </message>
    <message>
        <source>Area lamp, Size X %1 m, Size Y %2 m. Its watts are inferred, and include Unreal&apos;s doubling.</source>
        <translation>Area ライト、Size X %1 m、Size Y %2 m。ワット数は推定で、Unreal の 2 倍化を含みます。</translation>
    </message>
    <message>
        <source>Rotation %1°, %2°, %3°: it shines along -Z, not +X.</source>
        <translation>Rotation %1°、%2°、%3°: +X ではなく -Z 方向を照らします。</translation>
    </message>
    <message>
        <source>Cycles has no radius, so the light reaches further.</source>
        <translation>Cycles には半径がないため、光がより遠くまで届きます。</translation>
    </message>
    <message>
        <source>Or %1 nits, at %2 by %3 m. That is twice Unreal&apos;s nominal %4, as it renders.</source>
        <translation>または %2 × %3 m で %1 nit。レンダリング結果に合わせ、Unreal の公称値 %4 の 2 倍です。</translation>
    </message>
    <message>
        <source>Or %1 cd. Unity&apos;s EV100 is not Unreal&apos;s EV.</source>
        <translation>または %1 cd。Unity の EV100 は Unreal の EV とは異なります。</translation>
    </message>
    <message>
        <source>%1 lm with Reflector on, or %2 lm with it off.</source>
        <translation>Reflector がオンなら %1 lm、オフなら %2 lm。</translation>
    </message>
    <message>
        <source>Outer angle %1° and inner %2°: these are full angles.</source>
        <translation>外側 %1°、内側 %2°。いずれも全角です。</translation>
    </message>
    <message>
        <source>Range %1 m, which fades as Unreal&apos;s radius does.</source>
        <translation>Range %1 m。Unreal の半径と同じように減衰します。</translation>
    </message>
    <message>
        <source>No figure: how Godot scales an area light is not verified.</source>
        <translation>数値なし: Godot のエリアライトのスケーリングは未検証です。</translation>
    </message>
    <message>
        <source>With physical light units on, and Energy 1.</source>
        <translation>物理ライト単位がオン、Energy が 1 の場合です。</translation>
    </message>
    <message>
        <source>Range %1 m, and Attenuation 2: its default of 1 is not inverse square.</source>
        <translation>Range %1 m、Attenuation 2。デフォルトの 1 は逆二乗ではありません。</translation>
    </message>
    <message>
        <source>Angle %1°, a half angle (not verified).</source>
        <translation>Angle %1°。半角です (未検証)。</translation>
    </message>
    <message>
        <source>There is no inner angle, and the cone fades by another curve.</source>
        <translation>内側の角度はなく、コーンの減衰カーブも異なります。</translation>
    </message>
    <message>
        <source>The barn doors are not carried over.</source>
        <translation>バーンドアは引き継がれません。</translation>
    </message>
    <message>
        <source>The source length is not carried over.</source>
        <translation>光源の長さは引き継がれません。</translation>
    </message>
    <message>
        <source>A Sky Atmosphere&apos;s dimming is not included.</source>
        <translation>Sky Atmosphere による減光は含まれません。</translation>
    </message>
    <message>
        <source>No figure: %1.</source>
        <translation>数値なし: %1。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>a sky light&apos;s intensity only multiplies its picture</source>
        <translation>スカイライトの強度は画像に掛ける乗数にすぎません</translation>
    </message>
    <message>
        <source>its brightness is in a Blueprint or an IES asset that was not read</source>
        <translation>明るさが、読み込まれていないブループリントか IES アセットにあります</translation>
    </message>
    <message>
        <source>with inverse-square falloff off, it has no physical unit</source>
        <translation>逆二乗フォールオフがオフのため、物理単位がありません</translation>
    </message>
    <message>
        <source>The IES profile is not carried over: the intensity is its peak.</source>
        <translation>IES プロファイルは引き継がれません。強度はそのピーク値です。</translation>
    </message>
    <message>
        <source>The light function is not carried over.</source>
        <translation>ライト関数は引き継がれません。</translation>
    </message>
    <message>
        <source>The light has no known candelas. Use IES Intensity in Candelas gives the file&apos;s %1 cd.</source>
        <translation>ライトのカンデラ値は不明です。Candelas で Use IES Intensity を使うと、ファイルどおり %1 cd になります。</translation>
    </message>
    <message>
        <source>The light&apos;s peak is %1 cd. Use IES Intensity in Candelas, at scale 1, gives the file&apos;s %2 cd.</source>
        <translation>ライトのピークは %1 cd です。Candelas、スケール 1 で Use IES Intensity を使うと、ファイルどおり %2 cd になります。</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. With both angles at 80° it keeps %2%.</source>
        <translation>コーンにより、プロファイルの光束は %1% に減ります。両方の角度を 80° にすると %2% 残ります。</translation>
    </message>
    <message>
        <source>A rect light doubles the profile and fades it sideways, to %1% of its flux. A point light in its place gives it as measured.</source>
        <translation>矩形ライトはプロファイルを 2 倍にして側方を減衰させるため、光束は %1% になります。ポイントライトに替えれば測定どおりになります。</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. A point light in its place gives all of it.</source>
        <translation>コーンにより、プロファイルの光束は %1% に減ります。ポイントライトに替えればすべて得られます。</translation>
    </message>
    <message>
        <source>Its settings are kept, and the file stands for its asset %1.</source>
        <translation>設定はそのままで、このファイルをアセット %1 の代わりに使います。</translation>
    </message>
    <message>
        <source>Set to Use IES Intensity in Candelas, for the file&apos;s peak of %1 cd.</source>
        <translation>ファイルのピーク %1 cd に合わせ、Candelas で Use IES Intensity を使う設定にしました。</translation>
    </message>
    <message>
        <source>Turned to pitch -90, since a profile&apos;s nadir is the light&apos;s forward axis.</source>
        <translation>プロファイルの直下方向はライトの前方軸のため、ピッチを -90 にしました。</translation>
    </message>
    <message>
        <source>Use IES Intensity gives a file&apos;s candelas only in Candelas or EV. Here its peak is read as %1.</source>
        <translation>Use IES Intensity でファイルどおりのカンデラになるのは、Candelas か EV の場合だけです。ここではピークが %1 として読まれます。</translation>
    </message>
    <message>
        <source>Use IES Intensity reads the file&apos;s %1 cd as %2, which gives %3 cd. Candelas gives the file&apos;s figure.</source>
        <translation>Use IES Intensity はファイルの %1 cd を %2 として読むため、%3 cd になります。Candelas ならファイルどおりです。</translation>
    </message>
    <message>
        <source>The profile&apos;s nadir is the light&apos;s forward axis, which is level. Pitch -90 hangs it as measured.</source>
        <translation>プロファイルの直下方向はライトの前方軸で、今は水平です。ピッチを -90 にすると測定時の向きになります。</translation>
    </message>
    <message>
        <source>World position in centimetres, with Z up.</source>
        <translation>ワールド位置 (cm) です。Z が上です。</translation>
    </message>
    <message>
        <source>In degrees. Pitch -90 points straight down.</source>
        <translation>単位は度です。ピッチ -90 で真下を向きます。</translation>
    </message>
    <message>
        <source>Stretches a mesh, or a volume&apos;s brush, which starts as a 200 cm cube.</source>
        <translation>メッシュや、ボリュームのブラシ (初期値は 200 cm の立方体) を伸縮します。</translation>
    </message>
    <message>
        <source>A light reaches a shape, and is blocked by it, only if they share a channel. Meters are on channel 0.</source>
        <translation>ライトがシェイプを照らし、遮られるのは、チャンネルが共通の場合だけです。メーターはチャンネル 0 です。</translation>
    </message>
    <message>
        <source>The share of light that the surface throws back. It sets bounce and the camera&apos;s picture, and is not exported.</source>
        <translation>面が反射する光の割合です。バウンスとカメラ画像に影響し、エクスポートはされません。</translation>
    </message>
    <message>
        <source>How brightly the surface glows by itself. It is not exported.</source>
        <translation>面の自己発光の明るさです。エクスポートはされません。</translation>
    </message>
    <message>
        <source>Each of the engine&apos;s basic shapes is 100 cm across at scale 1 (inferred).</source>
        <translation>エンジンの基本シェイプは、スケール 1 でいずれも幅 100 cm です (推定)。</translation>
    </message>
    <message>
        <source>Off, direct light passes through it.</source>
        <translation>オフでは、直接光が通り抜けます。</translation>
    </message>
    <message>
        <source>A shape that is not visible neither blocks nor reflects light.</source>
        <translation>非表示のシェイプは光を遮らず、反射もしません。</translation>
    </message>
    <message>
        <source>From wall to wall and from floor to ceiling, in centimetres.</source>
        <translation>壁から壁、床から天井までの寸法 (cm) です。</translation>
    </message>
    <message>
        <source>A thick wall lets less slanting light through a window.</source>
        <translation>壁が厚いほど、窓から斜めに入る光が減ります。</translation>
    </message>
    <message>
        <source>Off, the room is open to the sun and the sky.</source>
        <translation>オフでは、部屋が太陽と空に対して開放されます。</translation>
    </message>
    <message>
        <source>A limit on auto exposure: EV100 with the extended range on, and the white point in cd/m² with it off. Make both equal to fix the exposure.</source>
        <translation>自動露出の制限値です。拡張範囲がオンなら EV100、オフなら白色点 (cd/m²) です。両方を同じ値にすると露出が固定されます。</translation>
    </message>
    <message>
        <source>Histogram and Basic adapt to the picture; Manual does not.</source>
        <translation>Histogram と Basic は画像に順応し、Manual は順応しません。</translation>
    </message>
    <message>
        <source>Stops added in every mode; positive is brighter. The engine&apos;s default is 1, not 0.</source>
        <translation>どのモードでも加算される段数で、正の値で明るくなります。エンジンのデフォルトは 0 ではなく 1 です。</translation>
    </message>
    <message>
        <source>In Manual, takes the EV100 from aperture, shutter and ISO. Off, the EV100 is 0.</source>
        <translation>Manual で、絞り、シャッター、ISO から EV100 を求めます。オフでは EV100 は 0 です。</translation>
    </message>
    <message>
        <source>A higher f-number is darker. It also changes the depth of field.</source>
        <translation>F 値が大きいほど暗くなります。被写界深度も変わります。</translation>
    </message>
    <message>
        <source>60 means 1/60 s. A higher number is darker.</source>
        <translation>60 は 1/60 s のことです。大きいほど暗くなります。</translation>
    </message>
    <message>
        <source>A higher ISO is brighter.</source>
        <translation>ISO が高いほど明るくなります。</translation>
    </message>
    <message>
        <source>Histogram meters the pixels between the low and the high percentile.</source>
        <translation>Histogram は、下限と上限のパーセンタイルの間のピクセルを測光します。</translation>
    </message>
    <message>
        <source>An end of the range that the histogram covers.</source>
        <translation>ヒストグラムが扱う範囲の端です。</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a brighter scene.</source>
        <translation>明るいシーンに順応するときの、1 秒あたりの段数です。</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a darker scene.</source>
        <translation>暗いシーンに順応するときの、1 秒あたりの段数です。</translation>
    </message>
    <message>
        <source>Shapes the tone curve in the Exposure tab.</source>
        <translation>露出タブのトーンカーブの形を決めます。</translation>
    </message>
    <message>
        <source>Changes saturated colours in the camera&apos;s picture, and no grey.</source>
        <translation>カメラ画像の彩度の高い色を変えます。グレーは変わりません。</translation>
    </message>
    <message>
        <source>Below 1, local exposure pulls broad bright or dark areas toward middle grey. The camera&apos;s picture leaves that out.</source>
        <translation>1 未満では、ローカル露出が広い明部や暗部を中間グレーに近づけます。カメラ画像には反映されません。</translation>
    </message>
    <message>
        <source>Volumes are applied in rising priority, so the highest wins.</source>
        <translation>ボリュームは優先度の低い順に適用されるため、最も高いものが優先されます。</translation>
    </message>
    <message>
        <source>How far outside the volume its settings fade in.</source>
        <translation>ボリュームの外側で、設定が効き始める距離です。</translation>
    </message>
    <message>
        <source>How far the volume pulls each number toward its own.</source>
        <translation>ボリュームが各値を自身の値へ寄せる度合いです。</translation>
    </message>
    <message>
        <source>Untick it to switch the volume off.</source>
        <translation>チェックを外すとボリュームがオフになります。</translation>
    </message>
    <message>
        <source>Applies everywhere, not only inside the brush.</source>
        <translation>ブラシの内側だけでなく、全体に適用します。</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>中止されました</translation>
    </message>
    <message>
        <source>an array needs something to copy, and at least one column and row</source>
        <translation>配列には、複製するものと、1 以上の列と行が必要です</translation>
    </message>
    <message>
        <source>an array holds at most %1 actors</source>
        <translation>配列のアクタは %1 個までです</translation>
    </message>
    <message>
        <source>with a spacing of 0 the copies would lie on each other</source>
        <translation>間隔が 0 だと複製が重なります</translation>
    </message>
    <message>
        <source>Make it %2 by %3, over %4 by %5 cm. New actors: %1.</source>
        <translation>%4 × %5 cm の範囲に %2 × %3 で並べます。新規アクタ: %1。</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>%1 未満</translation>
    </message>
    <message>
        <source>beyond %1</source>
        <translation>%1 超</translation>
    </message>
    <message>
        <source>%1: linear %2, sRGB %3</source>
        <translation>%1: リニア %2、sRGB %3</translation>
    </message>
    <message>
        <source>%1: emits %2 lm</source>
        <translation>%1: 光束 %2 lm</translation>
    </message>
    <message>
        <source>%1: %2 lx</source>
        <translation>%1: %2 lx</translation>
    </message>
    <message>
        <source>a spot&apos;s beam angle must be above 0° and below %1°</source>
        <translation>スポットのビーム角は 0° より大きく %1° 未満にしてください</translation>
    </message>
    <message>
        <source>the field angle must be wider than the beam angle</source>
        <translation>フィールド角はビーム角より広くしてください</translation>
    </message>
    <message>
        <source>No cone is that soft: the field angle comes out as %1°.</source>
        <translation>そこまで柔らかいコーンは作れません。フィールド角は %1° になります。</translation>
    </message>
    <message>
        <source>a field angle needs a beam angle too</source>
        <translation>フィールド角にはビーム角も必要です</translation>
    </message>
    <message>
        <source>With no beam angle, the cone is the one that holds the lumens.</source>
        <translation>ビーム角の指定がないため、ルーメンが合うコーンにします。</translation>
    </message>
    <message>
        <source>With no beam angle, the outer cone stays at %1°.</source>
        <translation>ビーム角の指定がないため、外側コーンは %1° のままです。</translation>
    </message>
    <message>
        <source>only a panel can be given in nits</source>
        <translation>nit で指定できるのはパネルだけです</translation>
    </message>
    <message>
        <source>Only a spot light has cones, so the beam angle is not matched.</source>
        <translation>コーンがあるのはスポットライトだけのため、ビーム角は合わせません。</translation>
    </message>
    <message>
        <source>With no size, it is taken as %1 by %2 cm.</source>
        <translation>サイズの指定がないため、%1 × %2 cm とみなします。</translation>
    </message>
    <message>
        <source>The engine renders a rect light at twice its figure, so this is half the sheet&apos;s.</source>
        <translation>エンジンは矩形ライトを数値の 2 倍でレンダリングするため、仕様書の半分の値にしています。</translation>
    </message>
    <message>
        <source>the light&apos;s colour or barn doors let nothing out</source>
        <translation>ライトの色またはバーンドアのため、光が出ません</translation>
    </message>
    <message>
        <source>the lamp needs lumens, candelas or nits above 0</source>
        <translation>ランプには 0 より大きいルーメン、カンデラ、nit のいずれかが必要です</translation>
    </message>
    <message>
        <source>Type %1. It really emits %2 lm, and peaks at %3 cd.</source>
        <translation>%1 を入力します。実際の光束は %2 lm、ピークは %3 cd です。</translation>
    </message>
    <message>
        <source>The peak is matched, and the sheet&apos;s %1 lm is not.</source>
        <translation>ピークは一致しますが、仕様書の %1 lm とは一致しません。</translation>
    </message>
    <message>
        <source>some of %1&apos;s values sit in a Blueprint that was not read</source>
        <translation>%1 の値の一部が、読み込まれていないブループリントにあります</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 はロックされています</translation>
    </message>
    <message>
        <source>at %1° the sun is too low or too dark to give that: raise it</source>
        <translation>高度 %1° では太陽が低すぎるか暗すぎて、その値になりません。高度を上げてください</translation>
    </message>
    <message>
        <source>That is over twice the brightest real sunlight. Was the sun higher when it was metered?</source>
        <translation>現実の最も明るい日光の 2 倍を超えています。測定時の太陽はもっと高くありませんでしたか?</translation>
    </message>
    <message>
        <source>%1 stays: what it captures cannot be known. Give it a luminance in Details, or the stock daylight cubemap.</source>
        <translation>%1 は変更しません。キャプチャの内容が不明です。詳細で輝度を設定するか、標準の昼光キューブマップを指定してください。</translation>
    </message>
    <message>
        <source>%1 is black</source>
        <translation>%1 は黒です</translation>
    </message>
    <message>
        <source>No sun</source>
        <translation>太陽なし</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx</source>
        <translation>太陽の Intensity %1 lx</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx above the atmosphere, of which %2% arrives</source>
        <translation>太陽の Intensity は大気圏外で %1 lx、うち %2% が到達</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx with the sun overhead, of which %2% arrives</source>
        <translation>太陽の Intensity は真上のとき %1 lx、うち %2% が到達</translation>
    </message>
    <message>
        <source>%1; sky light Intensity %2.</source>
        <translation>%1。スカイライトの Intensity は %2 です。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2 (Rec. 709).</source>
        <translation>Unreal %1 の輝度の重みでは %2 です (Rec. 709)。</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2. Lux here is Rec. 709, and reads up to 2% off.</source>
        <translation>Unreal %1 の輝度の重みでは %2 です。ここでの照度は Rec. 709 のため、最大 2% ずれます。</translation>
    </message>
    <message>
        <source>the shade must be from 0 up to the reading in the sun</source>
        <translation>日陰の値は 0 以上、日なたの値以下にしてください</translation>
    </message>
    <message>
        <source>%1 stays, and adds to that.</source>
        <translation>%1 は変更せず、その光が加わります。</translation>
    </message>
    <message>
        <source>auto exposure would undo any change of light: use Manual, or set Min and Max EV100 alike</source>
        <translation>自動露出が光量の変化を打ち消します。Manual にするか、Min EV100 と Max EV100 を同じ値にしてください</translation>
    </message>
    <message>
        <source>the key, %1, gives no light on %2</source>
        <translation>キーライト %1 の光が %2 に届きません</translation>
    </message>
    <message>
        <source>%1 (other light aside)</source>
        <translation>%1 (ほかの光を除く)</translation>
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
        <translation>%1、内側コーン %2°、外側コーン %3°</translation>
    </message>
    <message>
        <source>%1 on %2 by %3 cm</source>
        <translation>%1 (%2 × %3 cm)</translation>
    </message>
    <message>
        <source>the fixture must be a point, spot or rect light that gives a known light</source>
        <translation>器具は、光量が既知のポイント、スポット、矩形ライトのいずれかにしてください</translation>
    </message>
    <message>
        <source>a layout has from 1 to %1 lamps</source>
        <translation>配灯のランプ数は 1～%1 です</translation>
    </message>
    <message>
        <source>the height, the lux and the area must be above 0</source>
        <translation>高さ、照度、面積は 0 より大きくしてください</translation>
    </message>
    <message>
        <source>a radius of %1 cm leaves only %2% of the light %3 cm below</source>
        <translation>半径 %1 cm では、%3 cm 下に光の %2% しか残りません</translation>
    </message>
    <message>
        <source>The figures leave out the scene&apos;s other lights (%1).</source>
        <translation>数値には、シーンのほかのライト (%1) は含まれません。</translation>
    </message>
    <message>
        <source>One lamp in the middle</source>
        <translation>中央に 1 灯</translation>
    </message>
    <message>
        <source>%1 lamps in a row, %2 cm apart</source>
        <translation>%2 cm 間隔で 1 列に %1 灯</translation>
    </message>
    <message>
        <source>%1 lamps, %2 by %3, %4 and %5 cm apart</source>
        <translation>%1 灯、%2 × %3、間隔 %4 cm と %5 cm</translation>
    </message>
    <message>
        <source>%1, at %2 with a radius of %3 cm: mean %4 lx, uniformity %5</source>
        <translation>%1、%2、半径 %3 cm: 平均 %4 lx、均斉度 %5</translation>
    </message>
    <message>
        <source>no light arrives from that height: is it above a ceiling?</source>
        <translation>その高さからは光が届きません。天井より上ではありませんか?</translation>
    </message>
    <message>
        <source>To light the corners, the outer lamps hang only %1 of a spacing from the edge.</source>
        <translation>隅を照らすため、外側のランプは端から間隔の %1 倍の位置に寄せています。</translation>
    </message>
    <message>
        <source>Fewer fail: with %1, the uniformity is only %2.</source>
        <translation>これより少ないと不足します。%1 灯では均斉度が %2 にとどまります。</translation>
    </message>
    <message>
        <source>That count falls short of a uniformity of %1. %2.</source>
        <translation>この灯数では均斉度 %1 に届きません。%2。</translation>
    </message>
    <message>
        <source>A uniformity of %1 is out of reach. The best is: %2.</source>
        <translation>均斉度 %1 には届きません。最良の案: %2。</translation>
    </message>
    <message>
        <source>More height, a wider beam or bounce would even it out. A cell in shadow keeps it near 0.</source>
        <translation>高さを上げる、ビームを広げる、バウンスを加えると均一になります。影になるセルがあると 0 近くのままです。</translation>
    </message>
    <message>
        <source>No radius can shrink by 2% without a visible loss (%1 lx at this exposure, inferred).</source>
        <translation>目に見える損失 (この露出で %1 lx、推定) なしに 2% 縮小できる半径はありません。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii and lose nothing visible (under %2 lx, inferred). Lights that overlap on the work plane go from %3 to %4 on average, and from %5 to %6 at most.</source>
        <translation>%1 個の半径を、目に見える損失なしに縮小します (%2 lx 未満、推定)。作業面で重なるライトは、平均 %3 から %4 に、最大 %5 から %6 になります。</translation>
    </message>
    <message>
        <source>Locked, and so left as it is.</source>
        <translation>ロックされているため、変更しません。</translation>
    </message>
    <message>
        <source>Left as it is: it is off, not known or not physical.</source>
        <translation>変更しません: オフ、不明、非物理のいずれかです。</translation>
    </message>
    <message>
        <source>A loss too small to see can still move where a path counts as hidden.</source>
        <translation>目に見えない損失でも、パスで潜伏とみなされる位置は動くことがあります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>EV100 %1, white point %2 cd/m²; an incident meter reads %3 lx. A Manual volume with this camera and compensation 0 reproduces it.</source>
        <translation>EV100 %1、白色点 %2 cd/m²。入射光式露出計では %3 lx です。このカメラ設定で補正 0 の Manual ボリュームで再現できます。</translation>
    </message>
    <message>
        <source>A grey card then lands at %1 before the tone curve (%2 at the default compensation). Compensation %3 makes it 0.18.</source>
        <translation>このときグレーカードはトーンカーブの前で %1 になります (デフォルトの補正では %2)。補正を %3 にすると 0.18 になります。</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops darker.</source>
        <translation>サニー 16: 快晴は f/16、%1 です。これはそれより %2 段暗い条件です。</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops brighter.</source>
        <translation>サニー 16: 快晴は f/16、%1 です。これはそれより %2 段明るい条件です。</translation>
    </message>
    <message>
        <source>the radius of %1, %2 cm, leaves next to nothing at %3 cm</source>
        <translation>%1 の半径 %2 cm では、%3 cm 先にほとんど光が残りません</translation>
    </message>
    <message>
        <source>%1 gives no known light along its axis</source>
        <translation>%1 は軸方向に既知の光を出しません</translation>
    </message>
    <message>
        <source>For %1 lx at %2 cm, %3 needs %4.</source>
        <translation>%2 cm 先で %1 lx にするには、%3 に %4 が必要です。</translation>
    </message>
    <message>
        <source>a new 30° spot</source>
        <translation>新規の 30° スポット</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>a lamp preset needs a light that is on and physical, with no IES profile</source>
        <translation>ランプのプリセットには、オンで物理的な、IES プロファイルのないライトが必要です</translation>
    </message>
    <message>
        <source>its exposure adapts, and so has no one EV100</source>
        <translation>露出が順応するため、EV100 が 1 つに定まりません</translation>
    </message>
    <message>
        <source>only a light, a volume, a shape or a meter with a target makes a preset</source>
        <translation>プリセットにできるのは、ライト、ボリューム、シェイプ、目標のあるメーターだけです</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>照度目安</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>輝度</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>アルベド</translation>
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
        <translation>ビーム %1°</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 lx in shade</source>
        <translation>日陰 %1 lx</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>uniformity %1</source>
        <translation>均斉度 %1</translation>
    </message>
    <message>
        <source>albedo %1</source>
        <translation>アルベド %1</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>%1 は保存できません: %2</translation>
    </message>
    <message>
        <source>Add a %1 of %2.</source>
        <translation>%2 の %1 を追加します。</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx, and the sky light gives the rest.</source>
        <translation>太陽の Intensity は %1 lx で、残りはスカイライトが担います。</translation>
    </message>
    <message>
        <source>The lights stay: solve them for %1 lx.</source>
        <translation>ライトは変更しません。%1 lx に合わせて逆算してください。</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2, which keeps a grey card %3 stops dark.</source>
        <translation>%1 露出は EV100 %2 で、グレーカードは %3 段暗くなります。</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2.</source>
        <translation>%1 露出は EV100 %2 です。</translation>
    </message>
    <message>
        <source>Hold the exposure at EV100 %1. A grey card is then middle grey under %2 lx.</source>
        <translation>露出を EV100 %1 に固定します。グレーカードは %2 lx で中間グレーになります。</translation>
    </message>
    <message>
        <source>A guide value at second hand: meeting it shows no compliance with any standard.</source>
        <translation>二次資料による目安です。満たしても、規格への適合を示すものではありません。</translation>
    </message>
    <message>
        <source>a new zone over the work plane</source>
        <translation>作業面上の新規ゾーン</translation>
    </message>
    <message>
        <source>select a shape, a room (for its ceiling) or a captured sky light to give it %1 cd/m²</source>
        <translation>%1 cd/m² を設定するシェイプ、部屋 (天井)、またはキャプチャ式のスカイライトを選択してください</translation>
    </message>
    <message>
        <source>Give %1 a luminance of %2 cd/m².</source>
        <translation>%1 の輝度を %2 cd/m² にします。</translation>
    </message>
    <message>
        <source>Give %1 an albedo of %2.</source>
        <translation>%1 のアルベドを %2 にします。</translation>
    </message>
    <message>
        <source>every shape that has none of its own</source>
        <translation>固有の値がないすべてのシェイプ</translation>
    </message>
    <message>
        <source>To light a subject at %1 cm, a radius of %2 cm keeps %3% of the light.</source>
        <translation>%1 cm 先の被写体を照らすには、半径 %2 cm で光の %3% が残ります。</translation>
    </message>
    <message>
        <source>To stop at a wall %1 cm away, %2 cm leaves it only %3%. Not for lighting it.</source>
        <translation>%1 cm 先の壁で止めるには、%2 cm にすると壁には %3% しか残りません。壁を照らす用途には不向きです。</translation>
    </message>
    <message>
        <source>With exponent falloff the radius shapes the whole curve, so any change shows.</source>
        <translation>指数フォールオフでは半径がカーブ全体を決めるため、どの変更も見た目に出ます。</translation>
    </message>
    <message>
        <source>This light gives nothing, so its radius loses nothing.</source>
        <translation>このライトは光を出さないため、半径による損失はありません。</translation>
    </message>
    <message>
        <source>To lose nothing visible at this exposure (under %1 lx, inferred), %2 cm is the least.</source>
        <translation>この露出で目に見える損失 (%1 lx 以上、推定) を出さない最小値は %2 cm です。</translation>
    </message>
    <message>
        <source>%1 is not on lighting channel 0, which meters read</source>
        <translation>%1 は、メーターが測るライティングチャンネル 0 にありません</translation>
    </message>
    <message>
        <source>%1 casts a shadow on it from %2</source>
        <translation>%1 が %2 の光を遮っています</translation>
    </message>
    <message>
        <source>it lies in shadow from %1</source>
        <translation>%1 から見て影の中にあります</translation>
    </message>
    <message>
        <source>there is no light that may be changed</source>
        <translation>変更できるライトがありません</translation>
    </message>
    <message>
        <source>it is %1 cm from %2, whose radius of %3 cm leaves it %4%. A radius of %5 cm keeps 90%</source>
        <translation>%2 から %1 cm の位置で、半径 %3 cm では %4% しか残りません。半径 %5 cm なら 90% 残ります</translation>
    </message>
    <message>
        <source>it faces away from %1, or is only grazed by it</source>
        <translation>%1 に背を向けているか、光がかすめるだけです</translation>
    </message>
    <message>
        <source>it is outside the cone of %1, or at its very edge</source>
        <translation>%1 のコーンの外か、ちょうど縁にあります</translation>
    </message>
    <message>
        <source>it is outside the beam of %1</source>
        <translation>%1 のビームの外にあります</translation>
    </message>
    <message>
        <source>Its radius of %1 cm takes over half of its light from %2. A larger radius would need less intensity.</source>
        <translation>半径 %1 cm のため、%2 に届く光の半分以上が失われます。半径を大きくすれば、必要な強度は下がります。</translation>
    </message>
    <message>
        <source>Left out, as what it gives is not known.</source>
        <translation>光量が不明なため除外しました。</translation>
    </message>
    <message>
        <source>Best turned off. No EV is dark, so it goes down 20 stops.</source>
        <translation>オフが最適です。EV では消灯できないため、20 段下げます。</translation>
    </message>
    <message>
        <source>Best turned off.</source>
        <translation>オフが最適です。</translation>
    </message>
    <message>
        <source>light that is not being solved already gives it %1 lx</source>
        <translation>逆算の対象外の光だけで、すでに %1 lx あります</translation>
    </message>
    <message>
        <source>no one factor suits both it and the other targets</source>
        <translation>この目標とほかの目標の両方に合う倍率がありません</translation>
    </message>
    <message>
        <source>its lights also fall on other targets, which need them otherwise</source>
        <translation>同じライトがほかの目標にも当たり、そちらは別の光量を必要とします</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>未達: %1。</translation>
    </message>
    <message>
        <source>no meter or zone has a target</source>
        <translation>目標のあるメーターやゾーンがありません</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 を %2 に設定</translation>
    </message>
    <message>
        <source>Set %1 lights to %2 each</source>
        <translation>%1 個のライトをそれぞれ %2 に設定</translation>
    </message>
    <message>
        <source>Scale %1 lights by %2</source>
        <translation>%1 個のライトを %2 倍に変更</translation>
    </message>
    <message>
        <source>Change %1 lights</source>
        <translation>%1 個のライトを変更</translation>
    </message>
    <message>
        <source>Out of reach: %1 on %2, where %3 lx falls now, as %4.</source>
        <translation>達成できません: %2 で %1 (現在 %3 lx)。理由: %4。</translation>
    </message>
    <message>
        <source>Nothing to change: %1 has %2 lx.</source>
        <translation>変更は不要です: %1 は %2 lx です。</translation>
    </message>
    <message>
        <source>Nothing to change: %1 of %2 targets are met.</source>
        <translation>変更は不要です: 目標 %2 件中 %1 件を満たしています。</translation>
    </message>
    <message>
        <source>%1 for %2 on %3, now %4 lx.</source>
        <translation>%1すると、%3 で %2 になります (現在 %4 lx)。</translation>
    </message>
    <message>
        <source>%1 to meet all %2 targets.</source>
        <translation>%1すると、%2 件の目標をすべて満たします。</translation>
    </message>
    <message>
        <source>%1 to come closest: %2 of %3 targets are still missed, the worst by %4%.</source>
        <translation>%1すると最も近づきますが、目標 %3 件中 %2 件は未達で、最大のずれは %4% です。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>a target cannot be below 0 lx</source>
        <translation>目標は 0 lx 未満にできません</translation>
    </message>
    <message>
        <source>the work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>at least %1 lx</source>
        <translation>%1 lx 以上</translation>
    </message>
    <message>
        <source>at most %1 lx</source>
        <translation>%1 lx 以下</translation>
    </message>
    <message>
        <source>Direct light only: no shadows, no bounce</source>
        <translation>直接光のみ: 影なし、バウンスなし</translation>
    </message>
    <message>
        <source>Direct light with shadows, no bounce</source>
        <translation>直接光と影、バウンスなし</translation>
    </message>
    <message>
        <source>Shadows and physical bounce, which only approximates Lumen</source>
        <translation>影と物理バウンス (Lumen の近似にすぎません)</translation>
    </message>
    <message>
        <source>No shadows, but physical bounce, which only approximates Lumen</source>
        <translation>影なし、物理バウンスあり (Lumen の近似にすぎません)</translation>
    </message>
    <message>
        <source>%1; emissive surfaces included</source>
        <translation>%1。エミッシブ面を含む</translation>
    </message>
    <message>
        <source>%1; lights off channel 0, which meters do not see: %2</source>
        <translation>%1。メーターが測らないチャンネル 0 以外のライト: %2</translation>
    </message>
    <message>
        <source>%1; non-physical lights: %2</source>
        <translation>%1。非物理ライト: %2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>its packed numbers are damaged</source>
        <translation>圧縮された数値が壊れています</translation>
    </message>
    <message>
        <source>expected a mesh as it was read, with no glow</source>
        <translation>読み込んだままの、発光しないメッシュが必要です</translation>
    </message>
    <message>
        <source>Left out: it has become another kind of light. Delete it in the editor, and paste this one.</source>
        <translation>除外しました: 別の種類のライトになっています。エディタで削除してから、これを貼り付けてください。</translation>
    </message>
    <message>
        <source>Its move is left out: its level is placed more than once. Move it in the editor.</source>
        <translation>移動は除外しました: レベルが複数回配置されています。エディタで移動してください。</translation>
    </message>
    <message>
        <source>Its copies here were changed in different ways, but the editor has only one. The first change is sent.</source>
        <translation>ここではコピーごとに変更が異なりますが、エディタには 1 つしかありません。最初の変更を送ります。</translation>
    </message>
    <message>
        <source>It is here more than once, but is one actor in the editor. The change goes to every copy.</source>
        <translation>ここには複数ありますが、エディタでは 1 つのアクタです。変更はすべてのコピーに適用されます。</translation>
    </message>
    <message>
        <source>this is none of the formats that Luxbench reads (%1): it starts with &quot;%2&quot;</source>
        <translation>Luxbench が読める形式 (%1) ではありません: 先頭は「%2」です</translation>
    </message>
    <message>
        <source>Its Unreal project is no longer at %1. Everything is shown as it was saved.</source>
        <translation>Unreal プロジェクトが %1 にありません。すべて保存時のまま表示します。</translation>
    </message>
    <message>
        <source>Meshes that are not in %1: %2. They are shown as they were saved.</source>
        <translation>%1 にないメッシュ: %2。保存時のまま表示します。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, from the Sky Atmosphere. That is about 10% from the engine, and leaves out clouds and fog.</source>
        <translation>Sky Atmosphere から、開けた水平な地面に %1 lx を与えます。エンジンとの差は約 10% で、雲とフォグは含みません。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground.</source>
        <translation>開けた水平な地面に %1 lx を与えます。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Gives nothing: its actor is hidden in the game. The editor still shows its light (inferred).</source>
        <translation>光りません: アクタがゲーム中は非表示です。エディタでは光が表示されます（推定）。</translation>
    </message>
    <message>
        <source>Diffuse Scale</source>
        <translation>Diffuse Scale</translation>
    </message>
    <message>
        <source>Its lux is multiplied by its Diffuse Scale of %1.</source>
        <translation>照度には Diffuse Scale の %1 が掛かります。</translation>
    </message>
    <message>
        <source>IES not loaded</source>
        <translation>IES 未読込</translation>
    </message>
    <message>
        <source>light function</source>
        <translation>ライト関数</translation>
    </message>
    <message>
        <source>stock values</source>
        <translation>標準の値</translation>
    </message>
    <message>
        <source>What the level does not save is taken from the stock %1.</source>
        <translation>レベルに保存されていない値は、標準の %1 から取ります。</translation>
    </message>
    <message>
        <source>turn inferred</source>
        <translation>向きは推定</translation>
    </message>
    <message>
        <source>The middle of %1 is taken to face +X. That is inferred; level ground does not depend on it.</source>
        <translation>%1 の中央は +X を向くものとします。これは推定で、水平な地面には影響しません。</translation>
    </message>
    <message>
        <source>Not evaluated, though it can change the result: %1.</source>
        <translation>結果を変える可能性がありますが、評価していません: %1。</translation>
    </message>
    <message>
        <source>not the one that acts</source>
        <translation>有効なのは別</translation>
    </message>
    <message>
        <source>Gives nothing: only one %1 acts, and that is taken to be the last.</source>
        <translation>光りません: 有効な %1 は 1 つだけで、最後のものとします。</translation>
    </message>
    <message>
        <source>not all evaluated</source>
        <translation>一部未評価</translation>
    </message>
    <message>
        <source>r.ExposureOffset is added to the compensation. It is a cheat variable, so a shipped game may ignore it.</source>
        <translation>r.ExposureOffset を露出補正に加えます。チート変数のため、出荷版では無視されることがあります。</translation>
    </message>
    <message>
        <source>W/m², Standard</source>
        <translation>W/m²、Standard</translation>
    </message>
    <message>
        <source>W, Standard</source>
        <translation>W、Standard</translation>
    </message>
    <message>
        <source>W/m², Unitless</source>
        <translation>W/m²、Unitless</translation>
    </message>
    <message>
        <source>W, Unitless</source>
        <translation>W、Unitless</translation>
    </message>
    <message>
        <source>lm, Reflector on</source>
        <translation>lm、Reflector オン</translation>
    </message>
    <message>
        <source>lm, Reflector off</source>
        <translation>lm、Reflector オフ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that this system knows, such as CP932, GBK or CP1251</source>
        <translation>「%1」はこのシステムにある文字コード（CP932、GBK、CP1251 など）ではありません</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1. If its letters look wrong, choose another in File &gt; Text encoding, or with --encoding.</source>
        <translation>テキストは Unicode ではないため、%1 として読みました。文字化けする場合は「ファイル &gt; 文字コード」か --encoding で選んでください。</translation>
    </message>
    <message>
        <source>this is not text in the encoding %1</source>
        <translation>これは文字コード %1 のテキストではありません</translation>
    </message>
    <message>
        <source>this is a workbook or an archive, not text. Save it as CSV, or unpack it</source>
        <translation>これはテキストではなく、ブックかアーカイブです。CSV で保存するか、展開してください</translation>
    </message>
    <message>
        <source>a picture of the whole sky is twice as wide as high, and this is %1 by %2</source>
        <translation>全天の画像は幅が高さの 2 倍ですが、これは %1 × %2 です</translation>
    </message>
    <message>
        <source>%1 and the curve %2</source>
        <translation>%1 とカーブ %2</translation>
    </message>
    <message>
        <source>it was saved before Unreal 4.14</source>
        <translation>Unreal 4.14 より前に保存されています</translation>
    </message>
    <message>
        <source>its package holds no such curve</source>
        <translation>パッケージにそのカーブがありません</translation>
    </message>
    <message>
        <source>it has weighted tangents, or goes on past its ends</source>
        <translation>重み付きタンジェントがあるか、両端の先へ続いています</translation>
    </message>
    <message>
        <source>its compressed data is broken</source>
        <translation>圧縮データが壊れています</translation>
    </message>
    <message>
        <source>it is compressed with %1, which Luxbench cannot unpack</source>
        <translation>%1 で圧縮されており、Luxbench では展開できません</translation>
    </message>
    <message>
        <source>it lists no triangles</source>
        <translation>三角形がありません</translation>
    </message>
    <message>
        <source>its data would unpack to %1 MiB, which is too much</source>
        <translation>展開すると %1 MiB になり、大きすぎます</translation>
    </message>
    <message>
        <source>its data is virtualised or in a .upayload file, and not in the package</source>
        <translation>データは仮想化されているか .upayload ファイルにあり、パッケージ内にありません</translation>
    </message>
    <message>
        <source>it holds no source mesh</source>
        <translation>ソースメッシュがありません</translation>
    </message>
    <message>
        <source>its package holds no such mesh</source>
        <translation>パッケージにそのメッシュがありません</translation>
    </message>
    <message>
        <source>its pixels are stored as %1, which Luxbench cannot read</source>
        <translation>ピクセルは %1 で保存されており、Luxbench では読めません</translation>
    </message>
    <message>
        <source>its package holds no such cubemap</source>
        <translation>パッケージにそのキューブマップがありません</translation>
    </message>
    <message>
        <source>it has six faces, whose order is not known</source>
        <translation>6 面形式で、面の順序が不明です</translation>
    </message>
    <message>
        <source>its package holds no such IES profile</source>
        <translation>パッケージにその IES プロファイルがありません</translation>
    </message>
    <message>
        <source>It is made Static, as a Static light needs. The actor then cannot move.</source>
        <translation>Static ライトに必要なため Static にします。アクタは動かせなくなります。</translation>
    </message>
    <message>
        <source>the type must be point, spot, rect, directional or sky, or a lamp such as downlight, panel, tube or pendant, not &quot;%1&quot;</source>
        <translation>種類は point、spot、rect、directional、sky か、downlight、panel、tube、pendant などの器具名です。「%1」は使えません</translation>
    </message>
    <message>
        <source>Its beam angle is not used: it is no spot, or has an Outer Cone Angle.</source>
        <translation>ビーム角は使いません: スポットではないか、Outer Cone Angle があります。</translation>
    </message>
    <message>
        <source>Its figures are taken as a maker&apos;s, so it has the candelas at which Unreal gives that light.</source>
        <translation>数値はメーカー値とみなし、Unreal で同じ光になるカンデラにしました。</translation>
    </message>
    <message>
        <source>The new file lacks what these columns said: %1.</source>
        <translation>新しいファイルには次の列の内容がありません: %1。</translation>
    </message>
    <message>
        <source>The new file lacks the titles, notes and totals on these lines: %1.</source>
        <translation>新しいファイルには次の行の題名、注記、合計がありません: %1。</translation>
    </message>
    <message>
        <source>it has no number, but the other coordinates do; write 0 if that is meant</source>
        <translation>他の座標にはある数値がありません。0 のつもりなら 0 と書いてください</translation>
    </message>
    <message>
        <source>Left out: its quantity is 0.</source>
        <translation>除外: 数量が 0 です。</translation>
    </message>
    <message>
        <source>Its quantity gave that many lights, all on one spot: move them apart.</source>
        <translation>数量の分だけライトを作りました。すべて同じ位置なので、離してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of lamps</source>
        <translation>「%1」は灯数ではありません</translation>
    </message>
    <message>
        <source>Its negative %1 is written as 0.</source>
        <translation>負の %1 は 0 として書き出します。</translation>
    </message>
    <message>
        <source>it is not a whole PNG or JPEG of up to %1 pixels a side</source>
        <translation>一辺 %1 ピクセル以下の完全な PNG または JPEG ではありません</translation>
    </message>
    <message>
        <source>it requires the extension %1, which Luxbench cannot read and which could change the light: export it again without that</source>
        <translation>拡張 %1 が必須ですが、Luxbench では読めず、光が変わる可能性があります。使わずに書き出し直してください</translation>
    </message>
    <message>
        <source>Extensions that were not read: %1.</source>
        <translation>読まなかった拡張: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain file beside the model</source>
        <translation>「%1」はモデルの隣にある通常のファイルではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from its folder</source>
        <translation>「%1」がフォルダにありません</translation>
    </message>
    <message>
        <source>It has an IES light and a plain one. Only the IES light is read.</source>
        <translation>IES ライトと通常のライトがあります。IES ライトだけを読みます。</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux, but Unreal&apos;s exporter may write a light&apos;s number without converting its unit. Take the lights from the level itself, and only the shapes from this file.</source>
        <translation>強度はカンデラとルクスとして読みますが、Unreal のエクスポータは単位を換算せずに数値を書くことがあります。ライトはレベルから取り、このファイルからは形状だけを使ってください。</translation>
    </message>
    <message>
        <source>It gives no colour. The default albedo applies.</source>
        <translation>色の指定がありません。既定のアルベドを使います。</translation>
    </message>
    <message>
        <source>Its triangles that are mostly clear cast no shadow.</source>
        <translation>ほぼ透明な三角形は影を落としません。</translation>
    </message>
    <message>
        <source>Its texture may be clear in places, but counts as solid: %1.</source>
        <translation>テクスチャは一部透明かもしれませんが、不透明として扱います: %1。</translation>
    </message>
    <message>
        <source>It is hidden in the file, so Visible is off.</source>
        <translation>ファイル内で非表示のため、Visible はオフです。</translation>
    </message>
    <message>
        <source>It is large, hollow and unlit, so it is taken for a sky dome and casts no shadow.</source>
        <translation>大きく中空で Unlit のため、スカイドームとみなし、影を落としません。</translation>
    </message>
    <message>
        <source>Its masked material is written as opaque.</source>
        <translation>マスクマテリアルは不透明として書き出します。</translation>
    </message>
    <message>
        <source>this is not an HDR or EXR picture that Luxbench can read</source>
        <translation>Luxbench で読める HDR または EXR 画像ではありません</translation>
    </message>
    <message>
        <source>Its ballast-lamp factor of %1 is not applied. With that ballast, the lamp gives that share of the table&apos;s light.</source>
        <translation>安定器・ランプ係数 %1 は適用しません。その安定器では、表の光量にこの割合を掛けた光になります。</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>その選択肢はありません</translation>
    </message>
    <message>
        <source>there is no such place or time</source>
        <translation>その場所または日時は存在しません</translation>
    </message>
    <message>
        <source>its data does not have the layout of its version</source>
        <translation>データがそのバージョンの形式と合いません</translation>
    </message>
    <message>
        <source>its package version (%1, %2, %3) is unknown; Luxbench reads those from Unreal 4.5 to 5.8</source>
        <translation>パッケージバージョン (%1, %2, %3) が不明です。Luxbench は Unreal 4.5～5.8 のものに対応しています</translation>
    </message>
    <message>
        <source>Lines that are not points were passed over: %1.</source>
        <translation>点ではない行を飛ばしました: %1。</translation>
    </message>
    <message>
        <source>Left out, as the editor would undo part of the change. %1</source>
        <translation>エディタが変更の一部を戻してしまうため、除外しました。%1</translation>
    </message>
    <message>
        <source>Luxbench cannot open this file again, since %1. A project file can hold it.</source>
        <translation>Luxbench はこのファイルを開き直せません（%1）。プロジェクトファイルなら保存できます。</translation>
    </message>
    <message>
        <source>this is from Unreal Engine 3 (UDK), whose lights have other properties and no units. Luxbench reads Unreal Engine 4 and 5</source>
        <translation>これは Unreal Engine 3 (UDK) のもので、ライトのプロパティが異なり単位もありません。Luxbench が読むのは Unreal Engine 4 と 5 です</translation>
    </message>
    <message>
        <source>The new file lacks these actors: %1.</source>
        <translation>新しいファイルには次のアクタがありません: %1。</translation>
    </message>
    <message>
        <source>The new file lacks these lines: %1.</source>
        <translation>新しいファイルには次の行がありません: %1。</translation>
    </message>
    <message>
        <source>The new file lacks the level&apos;s name.</source>
        <translation>新しいファイルにはレベル名がありません。</translation>
    </message>
    <message>
        <source>The new file lacks the lines that were passed over.</source>
        <translation>新しいファイルには飛ばした行がありません。</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; must be a multicast or loopback address with a port, such as %2</source>
        <translation>グループ「%1」は、%2 のようなポート付きのマルチキャストかループバックのアドレスにしてください</translation>
    </message>
    <message>
        <source>the bind address &quot;%1&quot; must be 127.0.0.1 or 0.0.0.0</source>
        <translation>バインドアドレス「%1」は 127.0.0.1 か 0.0.0.0 にしてください</translation>
    </message>
    <message>
        <source>the editor&apos;s level has no Movable or Stationary light to check</source>
        <translation>エディタのレベルに、検証できる Movable または Stationary のライトがありません</translation>
    </message>
    <message>
        <source>Our figures use %1.</source>
        <translation>こちらの数値は %1 を使っています。</translation>
    </message>
    <message>
        <source>Static lights are not in our figures. Until they are baked, they are in the editor&apos;s.</source>
        <translation>Static ライトはこちらの数値に含みません。ベイクするまでは、エディタの数値には含まれます。</translation>
    </message>
    <message>
        <source>No card was measured.</source>
        <translation>カードを測定できませんでした。</translation>
    </message>
    <message>
        <source>A card of known brightness read wrongly, so no figure of the editor&apos;s is shown. Its shaders may still be compiling: try again in a minute.</source>
        <translation>明るさが既知のカードの値が合わないため、エディタの数値は表示しません。シェーダーのコンパイル中かもしれません。1 分後にやり直してください。</translation>
    </message>
    <message>
        <source>Cards on which the editor and Luxbench agree within %1%: %2 of %3.</source>
        <translation>エディタと Luxbench の差が %1% 以内のカード: %3 枚中 %2 枚。</translation>
    </message>
    <message>
        <source>cannot write in the folder for temporary files</source>
        <translation>一時ファイルのフォルダに書き込めません</translation>
    </message>
    <message>
        <source>The editor&apos;s export leaves out this light, so it is as it was last saved.</source>
        <translation>エディタの書き出しにこのライトが含まれないため、最後に保存した状態です。</translation>
    </message>
    <message>
        <source>it is not the message that was expected</source>
        <translation>想定したメッセージではありません</translation>
    </message>
    <message>
        <source>the editor&apos;s answer cannot be used: %1</source>
        <translation>エディタの応答を使えません: %1</translation>
    </message>
    <message>
        <source>it came from another program than the editor that was chosen</source>
        <translation>選んだエディタとは別のプログラムから届きました</translation>
    </message>
    <message>
        <source>it is longer than %1 MB</source>
        <translation>%1 MB を超えています</translation>
    </message>
    <message>
        <source>nothing is selected in the editor</source>
        <translation>エディタで何も選択されていません</translation>
    </message>
    <message>
        <source>Foliage, landscape, BSP, the meshes of sublevels and unloaded actors are as they were last saved.</source>
        <translation>フォリッジ、ランドスケープ、BSP、サブレベルのメッシュ、未ロードのアクタは、最後に保存した状態です。</translation>
    </message>
    <message>
        <source>The editor&apos;s project was not found, so its meshes and settings are not known.</source>
        <translation>エディタのプロジェクトが見つからないため、メッシュと設定は不明です。</translation>
    </message>
    <message>
        <source>The link does not send rooms. Copy it for Unreal.</source>
        <translation>リンクでは部屋を送れません。「Unreal へコピー」を使ってください。</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>送信するものがありません。</translation>
    </message>
    <message>
        <source>Changes that held in the editor: %1 of %2.</source>
        <translation>エディタに反映された変更: %2 件中 %1 件。</translation>
    </message>
    <message>
        <source>Changed in the editor meanwhile, and left alone: %1</source>
        <translation>その間にエディタで変更されたため、そのままにしました: %1</translation>
    </message>
    <message>
        <source>Left as it was: %1</source>
        <translation>元のままにしました: %1</translation>
    </message>
    <message>
        <source>Half changed, so press Undo in the editor: %1</source>
        <translation>途中まで変更されました。エディタで元に戻してください: %1</translation>
    </message>
    <message>
        <source>%1. Some changes may have gone in: pull the level to see. They are not sent again</source>
        <translation>%1。一部の変更は反映されたかもしれません。レベルを取得して確認してください。再送はしません</translation>
    </message>
    <message>
        <source>%1. Nothing was changed in the editor</source>
        <translation>%1。エディタでは何も変更されていません</translation>
    </message>
    <message>
        <source>cannot use the group %1 on %2 (%3)</source>
        <translation>%2 でグループ %1 を使えません（%3）</translation>
    </message>
    <message>
        <source>the editor did not answer within %1 s</source>
        <translation>エディタが %1 秒以内に応答しませんでした</translation>
    </message>
    <message>
        <source>the connection is lost: the editor was closed, or another program connected to it</source>
        <translation>接続が切れました: エディタが閉じられたか、別のプログラムが接続しました</translation>
    </message>
    <message>
        <source>In the editor, enable the Python Editor Script Plugin. Then tick Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution. If it is ticked, tick it off and on, or restart the editor.</source>
        <translation>エディタで Python Editor Script Plugin を有効にし、Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution をオンにしてください。すでにオンなら、入れ直すかエディタを再起動してください。</translation>
    </message>
    <message>
        <source>Its Multicast Group Endpoint and Multicast Bind Address must be the same as here: %1 and %2. Up to Unreal 5.2, and on Linux and macOS, try 0.0.0.0 on both sides.</source>
        <translation>Multicast Group Endpoint と Multicast Bind Address は、こちらと同じ %1 と %2 にしてください。Unreal 5.2 まで、および Linux と macOS では、両方で 0.0.0.0 を試してください。</translation>
    </message>
    <message>
        <source>A firewall, a VPN or another program on port %1 can also hide the editor.</source>
        <translation>ファイアウォール、VPN、ポート %1 を使う別のプログラムが原因のこともあります。</translation>
    </message>
    <message>
        <source>Remote Execution has no password: any program on this computer can then run Python in the editor, and with 0.0.0.0 any on your network.</source>
        <translation>Remote Execution にパスワードはありません。この PC のどのプログラムでも（0.0.0.0 ならネットワーク上のどれでも）エディタで Python を実行できます。</translation>
    </message>
    <message>
        <source>The link has met only a stand-in for the editor, never Unreal itself.</source>
        <translation>このリンクはエディタの代役でのみ試しており、Unreal 本体では試していません。</translation>
    </message>
    <message>
        <source>the editor&apos;s Python failed: %1</source>
        <translation>エディタの Python が失敗しました: %1</translation>
    </message>
    <message>
        <source>%1; not in the picture: %2</source>
        <translation>%1。画像に含まないもの: %2</translation>
    </message>
    <message>
        <source>This material was not read, so it is opaque and has the default albedo: %1.</source>
        <translation>このマテリアルは読めなかったため、不透明で既定のアルベドとします: %1。</translation>
    </message>
    <message>
        <source>this is not an engine&apos;s Engine folder, which has Content in it</source>
        <translation>これは Content を含むエンジンの Engine フォルダではありません</translation>
    </message>
    <message>
        <source>Left out: the level has over %1 instances.</source>
        <translation>除外: レベルのインスタンスが %1 個を超えています。</translation>
    </message>
    <message>
        <source>These layers are off, and were left out: %1.</source>
        <translation>次のレイヤーはオフのため除外しました: %1。</translation>
    </message>
    <message>
        <source>The level has no layer %1.</source>
        <translation>レベルにレイヤー %1 はありません。</translation>
    </message>
    <message>
        <source>Read as a level instance. How it is placed is inferred.</source>
        <translation>レベルインスタンスとして読みました。配置は推定です。</translation>
    </message>
    <message>
        <source>Saved before Unreal 4.25, which changes such a volume&apos;s exposure on loading. Only part of that rule is known, so it may be a stop off.</source>
        <translation>Unreal 4.25 より前に保存されており、読込時に露出が変更されます。その規則は一部しか分からないため、1 段ずれることがあります。</translation>
    </message>
    <message>
        <source>%1 was not read: %2.</source>
        <translation>%1 を読めませんでした: %2。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>The new file lacks the numbers that were out of range.</source>
        <translation>新しいファイルには範囲外だった数値がありません。</translation>
    </message>
    <message>
        <source>The new file is no longer the scene that was read from it.</source>
        <translation>新しいファイルは、そこから読んだシーンとは別のものになります。</translation>
    </message>
    <message>
        <source>The new file lacks any textures, colours of materials, animation and groups that the model had.</source>
        <translation>新しいファイルには、モデルにあったテクスチャ、マテリアルの色、アニメーション、グループがありません。</translation>
    </message>
    <message>
        <source>The new file lacks the right letters, if the encoding was not the one assumed.</source>
        <translation>文字コードが想定と違っていた場合、新しいファイルの文字は正しくありません。</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>元のファイルは %1 として残しました。</translation>
    </message>
    <message>
        <source>The level has another %1 (%2), and only one acts. Keep one of them.</source>
        <translation>レベルに別の %1（%2）があり、有効なのは 1 つだけです。1 つだけ残してください。</translation>
    </message>
    <message>
        <source>Two sky lights or atmospheres</source>
        <translation>スカイライトまたは大気が 2 つ</translation>
    </message>
    <message>
        <source>The construction script of %1 sets %2.</source>
        <translation>%1 のコンストラクションスクリプトが %2 を設定します。</translation>
    </message>
    <message>
        <source>Open the Blueprint %1, and make its construction script set %3 of %2 to %4. Actors that need this: %5.</source>
        <translation>ブループリント %1 を開き、コンストラクションスクリプトで %2 の %3 を %4 にしてください。対象のアクタ: %5。</translation>
    </message>
    <message>
        <source>Better change the Blueprint %1: select %2, and set %3 to %4. %5 of its actors get this same value.</source>
        <translation>ブループリント %1 の変更をおすすめします: %2 を選び、%3 を %4 にしてください。%5 個のアクタが同じ値になります。</translation>
    </message>
    <message>
        <source>%1 of %2 lights</source>
        <translation>ライト %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 meshes, %3</source>
        <translation>メッシュ %1/%2、%3</translation>
    </message>
    <message>
        <source>Lights whose brightness is not known</source>
        <translation>明るさが不明なライト</translation>
    </message>
    <message>
        <source>Left out on purpose: %1</source>
        <translation>意図的に除外: %1</translation>
    </message>
    <message>
        <source>Meshes: %1</source>
        <translation>メッシュ: %1</translation>
    </message>
    <message>
        <source>Materials whose colour is guessed from a thumbnail</source>
        <translation>色をサムネイルから推測したマテリアル</translation>
    </message>
    <message>
        <source>Materials with no known colour, which take the default albedo</source>
        <translation>色が不明で、既定のアルベドを使うマテリアル</translation>
    </message>
    <message>
        <source>Masked materials, taken to let %1% of the light through</source>
        <translation>光を %1% 通すとみなすマスクマテリアル</translation>
    </message>
    <message>
        <source>Set in the level, and not evaluated</source>
        <translation>レベルで設定済み、未評価</translation>
    </message>
    <message>
        <source>expected LABEL.Property=Value</source>
        <translation>LABEL.Property=Value の形式にしてください</translation>
    </message>
    <message>
        <source>no actor is labelled &quot;%1&quot;</source>
        <translation>ラベルが「%1」のアクタはありません</translation>
    </message>
    <message>
        <source>It has this scene&apos;s lights, which would count twice, so only its shapes came in. Left out: %1.</source>
        <translation>このシーンと同じライトがあり二重になるため、形状だけを取り込みました。除外: %1。</translation>
    </message>
    <message>
        <source>Left out, as the scene has the same on that spot: %1.</source>
        <translation>同じ位置に同じものがあるため除外しました: %1。</translation>
    </message>
    <message>
        <source>More of it brightens the sky, and leaves the sun alone.</source>
        <translation>大きいほど空が明るくなります。太陽は変わりません。</translation>
    </message>
    <message>
        <source>The planet&apos;s colour, which it throws back into the sky.</source>
        <translation>惑星の色で、空へ反射されます。</translation>
    </message>
    <message>
        <source>Near 1, haze makes a tight glow around the sun.</source>
        <translation>1 に近いと、太陽の周りの光が小さくまとまります。</translation>
    </message>
    <message>
        <source>Multiplies the sky, and leaves the sun alone.</source>
        <translation>空に掛かる倍率です。太陽は変わりません。</translation>
    </message>
    <message>
        <source>A limit of the lens. The current value is kept within it.</source>
        <translation>レンズの限界です。現在の値はこの範囲に収められます。</translation>
    </message>
    <message>
        <source>Captures the level&apos;s own sky every frame. Luxbench can see only a Sky Atmosphere.</source>
        <translation>レベルの空を毎フレーム取り込みます。Luxbench が扱えるのは Sky Atmosphere だけです。</translation>
    </message>
    <message>
        <source>It is read from the project. You can also drop its .hdr or .exr file on the window.</source>
        <translation>プロジェクトから読みます。.hdr や .exr ファイルをウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>The lower half shows this in place of black, in cd/m² at Intensity 1.</source>
        <translation>下半球は黒の代わりにこの色になります。Intensity 1 での cd/m² です。</translation>
    </message>
    <message>
        <source>Turns the cubemap. Which way it faces, and turns, is inferred.</source>
        <translation>キューブマップを回転します。向きと回転方向は推定です。</translation>
    </message>
    <message>
        <source>Multiplies this light&apos;s bounce, and leaves its direct light alone.</source>
        <translation>このライトの間接光に掛かる倍率です。直接光は変わりません。</translation>
    </message>
    <message>
        <source>Multiplies the light on matte surfaces, and so the lux.</source>
        <translation>つや消し面の光、つまり照度に掛かる倍率です。</translation>
    </message>
    <message>
        <source>A camera further off than this does not see the light. 0 is no limit. Meters ignore it.</source>
        <translation>これより遠いカメラには光が見えません。0 は無制限です。メーターには影響しません。</translation>
    </message>
    <message>
        <source>The light fades over this much, before Max Draw Distance.</source>
        <translation>Max Draw Distance の手前、この距離で光が消えていきます。</translation>
    </message>
    <message>
        <source>Its actor is hidden in the game. Untick this to count the light here; Unreal is not changed.</source>
        <translation>アクタはゲーム中は非表示です。オフにするとここで計算に含めます。Unreal は変更しません。</translation>
    </message>
    <message>
        <source>Exposure offset</source>
        <translation>露出オフセット</translation>
    </message>
    <message>
        <source>Forced metering mode</source>
        <translation>強制する測光モード</translation>
    </message>
    <message>
        <source>Eye adaptation quality</source>
        <translation>明暗順応の品質</translation>
    </message>
    <message>
        <source>Forward shading</source>
        <translation>フォワードシェーディング</translation>
    </message>
    <message>
        <source>Off, its materials give its colour. Without those, the scene&apos;s default albedo applies: select nothing to set that.</source>
        <translation>オフではマテリアルの色を使います。なければシーンの既定のアルベドです。選択を解除すると設定できます。</translation>
    </message>
    <message>
        <source>An opening</source>
        <translation>開口部</translation>
    </message>
    <message>
        <source>A waypoint</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>%1 is out of range; the limit is %2</source>
        <translation>%1 は範囲外です。上限は %2 です</translation>
    </message>
    <message>
        <source>%1 was %2, which is out of range, and is now %3.</source>
        <translation>%1 は範囲外の %2 だったため、%3 にしました。</translation>
    </message>
    <message>
        <source>Light of this temperature shows as white. The picture here only approximates it.</source>
        <translation>この色温度の光が白く見えます。ここでの画像は近似です。</translation>
    </message>
    <message>
        <source>Color Temperature does the opposite of White Balance: it tints the picture.</source>
        <translation>Color Temperature は White Balance の逆で、画像に色を付けます。</translation>
    </message>
    <message>
        <source>Not read without their Unreal project</source>
        <translation>Unreal プロジェクトがないため未読込</translation>
    </message>
    <message>
        <source>Set in a Blueprint or C++ class that was not read</source>
        <translation>読めなかったブループリントか C++ クラスで設定</translation>
    </message>
    <message>
        <source>Of a kind that Luxbench does not read</source>
        <translation>Luxbench が読まない種類</translation>
    </message>
    <message>
        <source>Hidden in the game</source>
        <translation>ゲーム中は非表示</translation>
    </message>
    <message>
        <source>Brushes that a subtractive brush cuts</source>
        <translation>減算ブラシに切られるブラシ</translation>
    </message>
    <message>
        <source>Attached to an actor that was not read</source>
        <translation>読めなかったアクタにアタッチ</translation>
    </message>
    <message>
        <source>Not the template&apos;s mesh of that name</source>
        <translation>同名のテンプレートのメッシュとは別物</translation>
    </message>
    <message>
        <source>Their files are missing from the project</source>
        <translation>ファイルがプロジェクトにない</translation>
    </message>
    <message>
        <source>Their files are only Git LFS pointers</source>
        <translation>ファイルが Git LFS のポインタのみ</translation>
    </message>
    <message>
        <source>In the engine or one of its plug-ins, which was not found</source>
        <translation>見つからなかったエンジンかそのプラグイン内</translation>
    </message>
    <message>
        <source>Their data could not be read</source>
        <translation>データを読めない</translation>
    </message>
    <message>
        <source>Spline meshes, which Luxbench does not bend</source>
        <translation>Luxbench が曲げないスプラインメッシュ</translation>
    </message>
    <message>
        <source>Skeletal meshes, which Luxbench does not pose</source>
        <translation>Luxbench がポーズを付けないスケルタルメッシュ</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>まだ未読込</translation>
    </message>
    <message>
        <source>Sky domes</source>
        <translation>スカイドーム</translation>
    </message>
    <message>
        <source>Distant stand-ins (HLOD)</source>
        <translation>遠景用の代替 (HLOD)</translation>
    </message>
    <message>
        <source>Meshes left out: %1. %2: %3.</source>
        <translation>除外したメッシュ: %1。%2: %3。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1; a clear sky, about 10% from the engine&apos;s, with no clouds or fog</source>
        <translation>%1。空は快晴で、エンジンとの差は約 10%、雲とフォグなし</translation>
    </message>
    <message>
        <source>%1; not evaluated: %2</source>
        <translation>%1。未評価: %2</translation>
    </message>
    <message>
        <source>A point light of %1 with a radius of %2 cm shows the floor under it as middle grey.</source>
        <translation>%1、半径 %2 cm のポイントライトで、真下の床がミドルグレーになります。</translation>
    </message>
    <message>
        <source>Give %1 a target of at least %2 lx. Tools &gt; Meet the targets sets the lights for it.</source>
        <translation>%1 に %2 lx 以上の目標を設定します。ツール &gt; 目標を満たす でライトを合わせます。</translation>
    </message>
    <message>
        <source>select a point, spot or rect light</source>
        <translation>ポイント、スポット、またはレクトライトを選択してください</translation>
    </message>
    <message>
        <source>Make %1 shine as this lamp does.</source>
        <translation>%1 をこのランプと同じように光らせます。</translation>
    </message>
    <message>
        <source>No radius can shrink without a loss that shows.</source>
        <translation>目に見える損失なしに縮められる半径はありません。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii to save %2% of the score. No light loses over %3% of its light.</source>
        <translation>%1 個の半径を縮めるとスコアを %2% 削減できます。%3% を超えて光を失うライトはありません。</translation>
    </message>
    <message>
        <source>The score counts area, overlap and shadow casters. It is not milliseconds: profile in the editor for those.</source>
        <translation>スコアは面積、重なり、影を落とすメッシュを数えたものです。ミリ秒ではありません。時間はエディターで計測してください。</translation>
    </message>
    <message>
        <source>a subject (no surface is in reach)</source>
        <translation>被写体（届く面がありません）</translation>
    </message>
    <message>
        <source>the room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>what it lights</source>
        <translation>照らす対象</translation>
    </message>
    <message>
        <source>Only a point, spot or rect light of known brightness has a radius to recommend.</source>
        <translation>半径を推奨できるのは、明るさが分かるポイント、スポット、レクトライトだけです。</translation>
    </message>
    <message>
        <source>It ends at this room&apos;s far wall, which it leaves dark.</source>
        <translation>この部屋の奥の壁で終わり、その壁は暗いままです。</translation>
    </message>
    <message>
        <source>More would not show at this exposure (inferred).</source>
        <translation>これ以上はこの露出では見えません（推定）。</translation>
    </message>
    <message>
        <source>It is tight, since many lights overlap here.</source>
        <translation>ここでは多くのライトが重なるため、小さめです。</translation>
    </message>
    <message>
        <source>The far side of the room, at %1 cm, keeps %2%.</source>
        <translation>%1 cm 先の部屋の奥では %2% が残ります。</translation>
    </message>
    <message>
        <source>%1 cm keeps %2% of the light on %3, %4 cm away.</source>
        <translation>%1 cm なら、%4 cm 先の%3で光の %2% が残ります。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No radius is larger than the recommended one.</source>
        <translation>推奨値より大きい半径はありません。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii. No light loses over %2% of its light, and the mean overlap on the work plane goes from %3 to %4.</source>
        <translation>%1 個の半径を縮めます。%2% を超えて光を失うライトはなく、作業面の平均の重なりは %3 から %4 になります。</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Inferred for Unreal %1: %2.</source>
        <translation>Unreal %1 では推定です: %2。</translation>
    </message>
    <message>
        <source>a spot with an Outer Cone Angle of %1°</source>
        <translation>Outer Cone Angle %1° のスポット</translation>
    </message>
    <message>
        <source>a rect light</source>
        <translation>レクトライト</translation>
    </message>
    <message>
        <source>a point light</source>
        <translation>ポイントライト</translation>
    </message>
    <message>
        <source>%1 lx at %2 cm, before the radius dims it</source>
        <translation>%2 cm で %1 lx（半径による減衰の前）</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 cd gives %2 lx at %3 cm, before the radius dims it</source>
        <translation>%1 cd は %3 cm で %2 lx（半径による減衰の前）</translation>
    </message>
    <message>
        <source>EV100 %1 shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1 で %2 lx がミドルグレーになります（プロジェクトの補正 %3）</translation>
    </message>
    <message>
        <source>EV100 %1 (Min and Max Brightness %4) shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1（Min と Max Brightness は %4）で %2 lx がミドルグレーになります（プロジェクトの補正 %3）</translation>
    </message>
    <message>
        <source>EV100 %1 has a white point of %2 cd/m². With no compensation, %3 lx shows as middle grey</source>
        <translation>EV100 %1 の白色点は %2 cd/m² です。補正なしでは %3 lx がミドルグレーになります</translation>
    </message>
    <message>
        <source>%1 stops too bright at %2 cm</source>
        <translation>%2 cm で %1 段明るすぎます</translation>
    </message>
    <message>
        <source>%1 stops too dark at %2 cm</source>
        <translation>%2 cm で %1 段暗すぎます</translation>
    </message>
    <message>
        <source>%1; recovers in %2 s.</source>
        <translation>%1。%2 秒で回復します。</translation>
    </message>
    <message>
        <source>%1; still off after %2 s.</source>
        <translation>%1。%2 秒後もずれています。</translation>
    </message>
    <message>
        <source>%1 m² at %2 lx, where middle grey is %3 lx</source>
        <translation>%1 m² が %2 lx（ミドルグレーは %3 lx）</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>暗すぎる</translation>
    </message>
    <message>
        <source>Blown out</source>
        <translation>白飛び</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>The exposure jumps by %1 stops</source>
        <translation>露出が %1 段変わります</translation>
    </message>
    <message>
        <source>Some lights are not known, so a dark place may be lit in the editor.</source>
        <translation>不明なライトがあるため、暗い場所もエディターでは明るいかもしれません。</translation>
    </message>
    <message>
        <source>Bounced light and glowing materials are left out, so a dark place is brighter in the editor.</source>
        <translation>間接光と発光マテリアルは含まれないため、暗い場所はエディターではもっと明るくなります。</translation>
    </message>
    <message>
        <source>a look holds only lights, atmospheres and volumes</source>
        <translation>ルックに入るのはライト、大気、ボリュームだけです</translation>
    </message>
    <message>
        <source>this id is taken, or out of order</source>
        <translation>この ID は使用済みか、順序が違います</translation>
    </message>
    <message>
        <source>expected two looks or more, and just one of them without actors</source>
        <translation>ルックは 2 つ以上で、アクターを持たないものは 1 つだけです</translation>
    </message>
    <message>
        <source>No known light reaches it.</source>
        <translation>既知の光は届きません。</translation>
    </message>
    <message>
        <source>Mean %1 lx, min %2, max %3. X runs right and Y down, in metres. White lines are walls and furniture, and the numbers are those of the lights below.</source>
        <translation>平均 %1 lx、最小 %2、最大 %3。X は右、Y は下で、単位はメートルです。白線は壁と家具、番号は下の表のライトです。</translation>
    </message>
    <message>
        <source>The work plane, at Z %1 cm</source>
        <translation>作業面（Z %1 cm）</translation>
    </message>
    <message>
        <source>The floor at Z %1 cm: %2 m²</source>
        <translation>Z %1 cm の床: %2 m²</translation>
    </message>
    <message>
        <source>The largest of each kind</source>
        <translation>種類ごとの最大のもの</translation>
    </message>
    <message>
        <source>Smaller floors that are not shown: %1.</source>
        <translation>表示していない小さな床: %1。</translation>
    </message>
    <message>
        <source>%1: EV100 %2</source>
        <translation>%1: EV100 %2</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Matte surfaces, at the exposure that applies there. A dim ambient light keeps unlit forms visible.</source>
        <translation>マットな面を、その場所の露出で表示しています。光の当たらない形は弱い環境光で見えるようにしています。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>コーン</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Reviewed in %1</source>
        <translation>%1 でレビュー済み</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>確認済み</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Known from the baseline</source>
        <translation>ベースラインで既知</translation>
    </message>
    <message>
        <source>Seen: %1. Levels read: %2 of %3.</source>
        <translation>確認済み: %1。読み込んだレベル: %3 中 %2。</translation>
    </message>
    <message>
        <source>expected error, warning or note</source>
        <translation>error、warning、note のいずれかが必要です</translation>
    </message>
    <message>
        <source>Nothing is ever deleted in the editor. Delete these there: %1.</source>
        <translation>エディター側では何も削除しません。次はエディターで削除してください: %1。</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>プレイヤーの開始位置</translation>
    </message>
    <message>
        <source>%1 (Also in %2.)</source>
        <translation>%1（%2 にもあります。）</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <translation>%1（%2: %3）</translation>
    </message>
    <message>
        <source>Something does not work as it is set: %1.</source>
        <translation>設定どおりに働かないものがあります: %1。</translation>
    </message>
    <message>
        <source>Something is likely a mistake: %1.</source>
        <translation>間違いと思われるものがあります: %1。</translation>
    </message>
    <message>
        <source>Nothing needs fixing in what was seen: %1.</source>
        <translation>確認できた範囲に修正は不要です: %1。</translation>
    </message>
    <message>
        <source>Levels that could not be read</source>
        <translation>読み込めなかったレベル</translation>
    </message>
    <message>
        <source>Exposure settings in a Blueprint that was not read. The level&apos;s brightness was not judged.</source>
        <translation>読み込めなかったブループリントに露出設定があります。レベルの明るさは判定していません。</translation>
    </message>
    <message>
        <source>The floor, or over a tenth of the meshes, is missing. Brightness and radii were not judged.</source>
        <translation>床、またはメッシュの 1 割超がありません。明るさと半径は判定していません。</translation>
    </message>
    <message>
        <source>A usual view on the floors, of %1 cd/m²,</source>
        <translation>床の上の典型的なビュー（%1 cd/m²）</translation>
    </message>
    <message>
        <source>A usual view in %2, of %1 cd/m²,</source>
        <translation>%2 内の典型的なビュー（%1 cd/m²）</translation>
    </message>
    <message>
        <source>An equal light stands on the same spot: %1. Together they give %2 times the light, at %2 times the cost.</source>
        <translation>同じライトが同じ場所にあります: %1。合わせて光は %2 倍、コストも %2 倍です。</translation>
    </message>
    <message>
        <source>Give one of them all the light, and switch the others off</source>
        <translation>1 つに光をまとめ、他をオフにする</translation>
    </message>
    <message>
        <source>Lights on one spot</source>
        <translation>同じ場所のライト</translation>
    </message>
    <message>
        <source>Read the number as Unitless</source>
        <translation>数値を Unitless として読む</translation>
    </message>
    <message>
        <source>It emits %1 lm: more than any real lamp, and %2 times what a usual light of this level does. Check its number and its unit.</source>
        <translation>%1 lm を放ちます。どの実在のランプより多く、このレベルの普通のライトの %2 倍です。数値と単位を確認してください。</translation>
    </message>
    <message>
        <source>It emits %1 lm, far more than any real lamp. Check its number and its unit.</source>
        <translation>%1 lm を放ち、実在のランプをはるかに超えます。数値と単位を確認してください。</translation>
    </message>
    <message>
        <source>An intensity is not plausible</source>
        <translation>強度が不自然です</translation>
    </message>
    <message>
        <source>It casts no shadows, so it lights %1 m² of floor behind a wall, with up to %2 lx at %3.</source>
        <translation>影を落とさないため、壁の向こうの床 %1 m² を照らします。%3 で最大 %2 lx です。</translation>
    </message>
    <message>
        <source>Tick Cast Shadows, which costs a shadow pass</source>
        <translation>Cast Shadows をオンにする（シャドウパスが増えます）</translation>
    </message>
    <message>
        <source>A light shines through a wall</source>
        <translation>ライトが壁を抜けています</translation>
    </message>
    <message>
        <source>Set the radius to %1 cm</source>
        <translation>半径を %1 cm にする</translation>
    </message>
    <message>
        <source>It is shut in by %1 and casts shadows, so none of its light gets out. Move it, or untick Cast Shadow on that mesh.</source>
        <translation>%1 に囲まれ、影を落とすため、光が外に出ません。移動するか、そのメッシュの Cast Shadow をオフにしてください。</translation>
    </message>
    <message>
        <source>A light is sealed inside geometry</source>
        <translation>ライトがジオメトリに閉じ込められています</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows as it does now.</source>
        <translation>床の平均の見え方は変わりません。</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows %1 stops from how it does now.</source>
        <translation>床の平均の見え方は %1 段変わります。</translation>
    </message>
    <message>
        <source>%1 The mean overlap goes from %2 to %3 lights.</source>
        <translation>%1 平均の重なりは %2 から %3 灯になります。</translation>
    </message>
    <message>
        <source>No fix is offered, since the plain one would cause this: %1.</source>
        <translation>単純な修正では次の問題が起きるため、修正は提案しません: %1。</translation>
    </message>
    <message>
        <source>the scene has no looks</source>
        <translation>シーンにルックがありません</translation>
    </message>
    <message>
        <source>there is no look &quot;%1&quot;. The scene has %2</source>
        <translation>ルック &quot;%1&quot; はありません。シーンにあるのは %2 です</translation>
    </message>
    <message>
        <source>What Tools &gt; Meet the targets should make it read.</source>
        <translation>ツール &gt; 目標を満たす で目指す値です。</translation>
    </message>
    <message>
        <source>Nothing here casts a shadow or bounces light</source>
        <translation>影を落とすものも光を反射するものもありません</translation>
    </message>
    <message>
        <source>%1: EV100 %2. Nothing is lit, so it is shown as clay</source>
        <translation>%1: EV100 %2。光がないためクレイ表示</translation>
    </message>
    <message>
        <source>The same values through %1.</source>
        <translation>%1 でも同じ値です。</translation>
    </message>
    <message>
        <source>Every light is Static. Baked light scores 0, so a smaller radius saves nothing.</source>
        <translation>すべてのライトが Static です。ベイクされた光のスコアは 0 なので、半径を小さくしても節約になりません。</translation>
    </message>
    <message>
        <source>Some meshes are missing, so there may be more floors, walls and roofs than these.</source>
        <translation>一部のメッシュがないため、これ以外にも床、壁、屋根がある可能性があります。</translation>
    </message>
    <message>
        <source>Sublevels that the game loads on demand. They were read together, and clashes between them are not reported.</source>
        <translation>ゲームが必要に応じてロードするサブレベルです。まとめて読み込んでおり、相互の競合は報告しません。</translation>
    </message>
</context>
<context>
    <name>luxbench::ActorTableModel</name>
    <message>
        <source>Changed here, and not yet sent to the editor.</source>
        <translation>ここで変更され、まだエディターに送っていません。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前変更</translation>
    </message>
</context>
<context>
    <name>luxbench::AddBar</name>
    <message>
        <source>Draw</source>
        <translation>作図</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
</context>
<context>
    <name>luxbench::ArrayPage</name>
    <message>
        <source>Make an array</source>
        <translation>配列を作成</translation>
    </message>
    <message>
        <source>Count along %1</source>
        <translation>%1 方向の個数</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>%1 方向</translation>
    </message>
    <message>
        <source>every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Spacing along %1</source>
        <translation>%1 方向の間隔</translation>
    </message>
    <message>
        <source>How many there are, the original included, and how far it is from one to the next.</source>
        <translation>元のものを含む個数と、隣との間隔です。</translation>
    </message>
    <message>
        <source>The selection is the first of them. A negative spacing goes the other way.</source>
        <translation>選択項目が先頭になります。間隔を負にすると逆方向に並びます。</translation>
    </message>
    <message>
        <source>Select what to repeat in a row or a grid.</source>
        <translation>列や格子に並べるものを選択してください。</translation>
    </message>
</context>
<context>
    <name>luxbench::AttachmentEditor</name>
    <message>
        <source>Attached to</source>
        <translation>アタッチ先</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>It moves and turns with its parent. Location and Rotation stay world values.</source>
        <translation>親と一緒に移動、回転します。Location と Rotation はワールド値のままです。</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>アタッチ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>luxbench::Autosave</name>
    <message>
        <source>Autosave is not working, so save your work yourself.</source>
        <translation>自動保存が機能していません。手動で保存してください。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>luxbench::BackgroundSolver</name>
    <message>
        <source>Working out the lux</source>
        <translation>照度を計算中</translation>
    </message>
</context>
<context>
    <name>luxbench::BandSlider</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2～%3</translation>
    </message>
</context>
<context>
    <name>luxbench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>There is more in the log.</source>
        <translation>続きはログにあります。</translation>
    </message>
</context>
<context>
    <name>luxbench::BeamPlot</name>
    <message>
        <source>Profile across the beam</source>
        <translation>ビーム断面の分布</translation>
    </message>
    <message>
        <source>cm across the beam</source>
        <translation>ビーム断面 cm</translation>
    </message>
    <message>
        <source>%1 cm wide at half</source>
        <translation>半値幅 %1 cm</translation>
    </message>
    <message>
        <source>no light at the target</source>
        <translation>目標位置に光なし</translation>
    </message>
</context>
<context>
    <name>luxbench::BiasCurvePlot</name>
    <message>
        <source>Compensation curve</source>
        <translation>露出補正カーブ</translation>
    </message>
    <message>
        <source>metered EV100</source>
        <translation>測光 EV100</translation>
    </message>
    <message>
        <source>stops added</source>
        <translation>追加の段数</translation>
    </message>
</context>
<context>
    <name>luxbench::BusyBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 秒</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>停止しました: %1。</translation>
    </message>
    <message>
        <source>What is shown may be rough or out of date until your next change.</source>
        <translation>次の変更までは、表示が粗いか古いことがあります。</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation>カメラ画像</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>EV100 %1, %2 stops from middle grey</source>
        <translation>EV100 %1、中間グレーから %2 段</translation>
    </message>
    <message>
        <source>W A S D Q E fly at %1 m/s; the wheel sets the speed</source>
        <translation>W A S D Q E で移動 (%1 m/s)、ホイールで速度変更</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraFields</name>
    <message>
        <source>Aperture f/</source>
        <translation>絞り f/</translation>
    </message>
    <message>
        <source>Shutter 1/s</source>
        <translation>シャッター 1/s</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Camera EV100</source>
        <translation>カメラ EV100</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>What a typed EV100 moves</source>
        <translation>EV100 の入力で変わる項目</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>シャッター</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>EV moves</source>
        <translation>EV 連動</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraPanel</name>
    <message>
        <source>Look through</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>カメラ追加</translation>
    </message>
    <message>
        <source>Place a cine camera that sees just this.</source>
        <translation>この構図のままシネカメラを配置します。</translation>
    </message>
    <message>
        <source>Look through one of the scene&apos;s cameras, with its own exposure settings, or freely</source>
        <translation>シーンのカメラからその露出設定で見るか、自由視点で見ます</translation>
    </message>
    <message>
        <source>Flying moves the camera itself. Otherwise it leaves for the free view.</source>
        <translation>移動するとカメラ自体が動きます。オフでは自由視点に切り替わります。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Show the whole scene (Home). The right button looks around, and flies with W A S D Q E. Alt with the left button orbits, and the middle button pans. G hides the icons.</source>
        <translation>シーン全体を表示します (Home)。右ボタンで見回し、押しながら W A S D Q E で移動します。Alt+左ボタンでオービット、中ボタンでパン、G でアイコンを隠します。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Write the picture to a file, without its icons.</source>
        <translation>画像をアイコンなしでファイルに書き出します。</translation>
    </message>
    <message>
        <source>As displayed (PNG)…</source>
        <translation>表示どおり (PNG)…</translation>
    </message>
    <message>
        <source>Linear, in cd/m² (EXR)…</source>
        <translation>リニア、cd/m² (EXR)…</translation>
    </message>
    <message>
        <source>Free view</source>
        <translation>自由視点</translation>
    </message>
    <message>
        <source>The focal length</source>
        <translation>焦点距離</translation>
    </message>
    <message>
        <source>The field of view, from side to side</source>
        <translation>水平視野角</translation>
    </message>
    <message>
        <source>%1° wide</source>
        <translation>画角 %1°</translation>
    </message>
    <message>
        <source>Pilot camera</source>
        <translation>カメラを操縦</translation>
    </message>
    <message>
        <source>The picture was still being refined.</source>
        <translation>画像はまだ計算の途中でした。</translation>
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
        <translation>アクタ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Copy the value for the editor&apos;s row</source>
        <translation>エディターの行に貼る値をコピー</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>この変更を元に戻す</translation>
    </message>
</context>
<context>
    <name>luxbench::ChangesPanel</name>
    <message>
        <source>Copied one line that changes %1.</source>
        <translation>%1 を変更する 1 行をコピーしました。</translation>
    </message>
    <message>
        <source>In the editor&apos;s Output Log, change Cmd to Python, paste it, and press Enter. One Undo there takes it back.</source>
        <translation>エディターの Output Log で Cmd を Python に切り替え、貼り付けて Enter を押します。1 回の元に戻すで取り消せます。</translation>
    </message>
    <message>
        <source>Changes to send</source>
        <translation>送信する変更</translation>
    </message>
    <message>
        <source>Copy one line for Python</source>
        <translation>Python 用の 1 行をコピー</translation>
    </message>
    <message>
        <source>Paste it into the editor&apos;s Python console. It sets only the ticked values.</source>
        <translation>エディターの Python コンソールに貼り付けます。チェックした値だけを設定します。</translation>
    </message>
    <message>
        <source>Save the script…</source>
        <translation>スクリプトを保存…</translation>
    </message>
    <message>
        <source>The same as a file that you can read, for Tools &gt; Execute Python Script.</source>
        <translation>同じ内容の読めるファイルです。Tools &gt; Execute Python Script で実行します。</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>エディタの出力とドキュメントに従っていますが、実行中のエディタでは試していません。</translation>
    </message>
    <message>
        <source>That is a whole actor. Select it, and press Ctrl+C to copy it for Unreal.</source>
        <translation>これはアクター全体です。選択して Ctrl+C で Unreal 用にコピーしてください。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>エディタでは、先に単位を設定してから貼り付けてください。</translation>
    </message>
    <message>
        <source>Nothing has changed since it came from the editor.</source>
        <translation>エディターから読み込んだ後の変更はありません。</translation>
    </message>
    <message>
        <source>Nothing here came from the editor, so Copy for Unreal takes it all.
Open a level or paste some lights, and your changes to them are listed here.</source>
        <translation>エディター由来のものがないため、Unreal 用にコピーですべてをコピーします。
レベルを開くかライトを貼り付けると、その変更がここに並びます。</translation>
    </message>
</context>
<context>
    <name>luxbench::ConnectDialog</name>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connects to the selected editor.</source>
        <translation>選んだエディタに接続します。</translation>
    </message>
    <message>
        <source>Connect to the editor</source>
        <translation>エディタに接続</translation>
    </message>
    <message>
        <source>Open editors</source>
        <translation>起動中のエディタ</translation>
    </message>
    <message>
        <source>The same as in the editor&apos;s Project Settings &gt; Plugins &gt; Python</source>
        <translation>エディタの Project Settings &gt; Plugins &gt; Python と同じ値</translation>
    </message>
    <message>
        <source>Look for editors</source>
        <translation>エディタを探す</translation>
    </message>
    <message>
        <source>Asks this computer&apos;s editors to answer.</source>
        <translation>この PC のエディタに応答を求めます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>The link stays off.</source>
        <translation>リンクはオフのままです。</translation>
    </message>
    <message>
        <source>Leave these fields empty unless you changed them in the editor.</source>
        <translation>エディタで変更していなければ、空欄のままにしてください。</translation>
    </message>
    <message>
        <source>Looking for editors…</source>
        <translation>エディタを探しています…</translation>
    </message>
    <message>
        <source>No editor answered.</source>
        <translation>応答したエディタはありません。</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>プロジェクトなし</translation>
    </message>
</context>
<context>
    <name>luxbench::ConvertPanel</name>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Take the selected light</source>
        <translation>選択ライトから取得</translation>
    </message>
    <message>
        <source>Copies its values here. The scene is not changed.</source>
        <translation>値をここにコピーします。シーンは変わりません。</translation>
    </message>
    <message>
        <source>Type in any unit. The scene is not changed.</source>
        <translation>どの単位でも入力できます。シーンは変わりません。</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>エディタの行用に %1 をコピー</translation>
    </message>
    <message>
        <source>Copied %1. In the editor, set the unit first and paste second.</source>
        <translation>%1 をコピーしました。エディタでは、先に単位を設定してから貼り付けてください。</translation>
    </message>
    <message>
        <source>Nothing to copy: %1.</source>
        <translation>コピーするものがありません: %1。</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>%1 にはなし</translation>
    </message>
    <message>
        <source>needs a source size</source>
        <translation>光源サイズが必要</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>White point %1 cd/m². At compensation 0, an 18% card is middle grey under %2 lx.</source>
        <translation>白色点 %1 cd/m²。補正 0 では、18% グレーカードは %2 lx で中間グレーになります。</translation>
    </message>
    <message>
        <source>This light</source>
        <translation>このライト</translation>
    </message>
    <message>
        <source>A camera</source>
        <translation>カメラ</translation>
    </message>
</context>
<context>
    <name>luxbench::CostPanel</name>
    <message>
        <source>Savings</source>
        <translation>削減</translation>
    </message>
    <message>
        <source>Cost of each light</source>
        <translation>各ライトのコスト</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>可動性</translation>
    </message>
    <message>
        <source>Casters</source>
        <translation>影メッシュ</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>無駄</translation>
    </message>
    <message>
        <source>The meshes that it draws into its shadows</source>
        <translation>影に描画されるメッシュ</translation>
    </message>
    <message>
        <source>The other lights that reach the same place</source>
        <translation>同じ場所に届く他のライト</translation>
    </message>
    <message>
        <source>The part of its area that a smaller radius would do without</source>
        <translation>半径を縮めれば不要になる面積の割合</translation>
    </message>
    <message>
        <source>Show as a map</source>
        <translation>マップで表示</translation>
    </message>
    <message>
        <source>Colours the plan by what the lights cost there.</source>
        <translation>ライトのコストで平面図を色分けします。</translation>
    </message>
    <message>
        <source>The score is a count, not milliseconds.</source>
        <translation>スコアは個数の集計で、ミリ秒ではありません。</translation>
    </message>
    <message>
        <source>Counting the cost</source>
        <translation>コストを集計中</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Set these radii</source>
        <translation>この半径にする</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>luxbench::CoverageList</name>
    <message>
        <source>Left out</source>
        <translation>除外したもの</translation>
    </message>
    <message>
        <source>The figures include every mesh and light that Luxbench found.</source>
        <translation>数値には、Luxbench が見つけたすべてのメッシュとライトが含まれます。</translation>
    </message>
    <message>
        <source>A mesh that is left out casts no shadow, so the real level may be darker. A light that is left out would make it brighter.</source>
        <translation>除外したメッシュは影を落とさないため、実際のレベルはもっと暗いかもしれません。除外したライトがあれば、もっと明るくなります。</translation>
    </message>
    <message>
        <source>Find the engine…</source>
        <translation>エンジンを指定…</translation>
    </message>
    <message>
        <source>Choose the folder where Unreal is installed, to read its own meshes.</source>
        <translation>エンジンのメッシュを読むため、Unreal のインストール先を選びます。</translation>
    </message>
</context>
<context>
    <name>luxbench::CurvePlot</name>
    <message>
        <source>%1 stops</source>
        <translation>%1 段</translation>
    </message>
    <message>
        <source>no light</source>
        <translation>光なし</translation>
    </message>
    <message>
        <source>stops from middle grey</source>
        <translation>中間グレーからの段数</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>foot-candles</source>
        <translation>フートキャンドル</translation>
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
        <translation>仕様書に合わせる</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>電球</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>直管</translation>
    </message>
    <message>
        <source>Datasheet unit</source>
        <translation>仕様書の単位</translation>
    </message>
    <message>
        <source>Beam angle</source>
        <translation>ビーム角</translation>
    </message>
    <message>
        <source>Field angle</source>
        <translation>フィールド角</translation>
    </message>
    <message>
        <source>Panel width</source>
        <translation>パネルの幅</translation>
    </message>
    <message>
        <source>Panel height</source>
        <translation>パネルの高さ</translation>
    </message>
    <message>
        <source>Tube length</source>
        <translation>直管の長さ</translation>
    </message>
    <message>
        <source>Datasheet goes to</source>
        <translation>仕様書の適用先</translation>
    </message>
    <message>
        <source>The kind of lamp.</source>
        <translation>ランプの種類です。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>光量</translation>
    </message>
    <message>
        <source>Datasheet output</source>
        <translation>仕様書の光量</translation>
    </message>
    <message>
        <source>The brightness, as the datasheet gives it.</source>
        <translation>仕様書に記載の明るさです。</translation>
    </message>
    <message>
        <source>The whole width at half the peak, as datasheets give it.</source>
        <translation>ピークの半分になる全角です。仕様書の表記と同じです。</translation>
    </message>
    <message>
        <source>The whole width at a tenth of the peak. 0 if the sheet has none.</source>
        <translation>ピークの 1/10 になる全角です。仕様書になければ 0 にします。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>寸法</translation>
    </message>
    <message>
        <source>The width and the height of the part that glows.</source>
        <translation>発光部の幅と高さです。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The length of the part that glows.</source>
        <translation>発光部の長さです。</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>適用先</translation>
    </message>
    <message>
        <source>Selected lights of this kind can take the numbers.</source>
        <translation>選択中の同じ種類のライトに数値を適用できます。</translation>
    </message>
    <message>
        <source>lumens</source>
        <translation>ルーメン</translation>
    </message>
    <message>
        <source>peak cd</source>
        <translation>ピーク cd</translation>
    </message>
    <message>
        <source>nits</source>
        <translation>nit</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>A new light</source>
        <translation>新規ライト</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選択項目</translation>
    </message>
</context>
<context>
    <name>luxbench::DayPlot</name>
    <message>
        <source>Day plot</source>
        <translation>一日のグラフ</translation>
    </message>
    <message>
        <source>Lux and EV100 over the day</source>
        <translation>一日の照度と EV100</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>lux in the open</source>
        <translation>屋外の照度</translation>
    </message>
    <message>
        <source>EV100 needed</source>
        <translation>必要な EV100</translation>
    </message>
    <message>
        <source>fixed at %1</source>
        <translation>%1 に固定</translation>
    </message>
    <message>
        <source>Min %1, Max %2</source>
        <translation>Min %1、Max %2</translation>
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
        <translation>太陽と空を設定</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>太陽高度</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>上向き</translation>
    </message>
    <message>
        <source>Facing the sun</source>
        <translation>太陽に正対</translation>
    </message>
    <message>
        <source>Both in the open. For the shade, only the sun is hidden from the meter.</source>
        <translation>どちらも開けた場所での値です。日陰では、メーターから太陽だけを隠します。</translation>
    </message>
    <message>
        <source>In sun</source>
        <translation>日なた</translation>
    </message>
    <message>
        <source>Lux in sun</source>
        <translation>日なたの照度</translation>
    </message>
    <message>
        <source>From sun and sky together.</source>
        <translation>太陽と空の合計です。</translation>
    </message>
    <message>
        <source>In shade</source>
        <translation>日陰</translation>
    </message>
    <message>
        <source>Lux in shade</source>
        <translation>日陰の照度</translation>
    </message>
    <message>
        <source>From the sky alone.</source>
        <translation>空だけの値です。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>How high over the horizon the sun stands.</source>
        <translation>地平線からの太陽の高さです。</translation>
    </message>
    <message>
        <source>The way that the meter faces for both readings.</source>
        <translation>両方の測定でメーターが向く方向です。</translation>
    </message>
</context>
<context>
    <name>luxbench::DetailsPanel</name>
    <message>
        <source>Assume the engine&apos;s defaults</source>
        <translation>エンジンのデフォルトを仮定</translation>
    </message>
    <message>
        <source>Right only if the class leaves these values alone.</source>
        <translation>クラスがこれらの値を変えていない場合に限り正確です。</translation>
    </message>
    <message>
        <source>Assume defaults</source>
        <translation>既定値を仮定</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>メーター</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>大気</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Post Process Volume Settings</source>
        <translation>ポストプロセスボリューム設定</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>ドアと窓</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>%1 スライダー</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>%1 actors</source>
        <translation>アクタ %1 個</translation>
    </message>
    <message>
        <source>Balance the camera for this light</source>
        <translation>このライトでホワイトバランス</translation>
    </message>
    <message>
        <source>Sets the white balance here to this light&apos;s Temperature, so that it shows as white.</source>
        <translation>ここのホワイトバランスをこのライトの Temperature にして、白く見せます。</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>ホワイトバランス</translation>
    </message>
    <message>
        <source>Assume the stock cubemap&apos;s brightness</source>
        <translation>標準キューブマップの明るさとみなす</translation>
    </message>
    <message>
        <source>IES profile…</source>
        <translation>IES プロファイル…</translation>
    </message>
    <message>
        <source>Shows this light&apos;s profile, or loads one.</source>
        <translation>このライトのプロファイルを表示、または読み込みます。</translation>
    </message>
</context>
<context>
    <name>luxbench::DockLayout</name>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Small, always on top</source>
        <translation>小型で常に最前面</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Drag to move this panel</source>
        <translation>ドラッグでパネルを移動</translation>
    </message>
</context>
<context>
    <name>luxbench::Document</name>
    <message>
        <source>Luxbench could not finish a step, so some figures may be out of date.</source>
        <translation>Luxbench は処理を完了できませんでした。一部の数値が古い可能性があります。</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>原因: %1。</translation>
    </message>
    <message>
        <source>Your scene is as it was, and you can save it.</source>
        <translation>シーンは変わっておらず、保存できます。</translation>
    </message>
    <message>
        <source>A number was too large to work with.</source>
        <translation>数値が大きすぎて扱えませんでした。</translation>
    </message>
</context>
<context>
    <name>luxbench::EditorLink</name>
    <message>
        <source>The link is off. Your edits are still here.</source>
        <translation>リンクはオフです。編集内容はここに残っています。</translation>
    </message>
    <message>
        <source>The editor could not do that.</source>
        <translation>エディタで実行できませんでした。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Some changes may have gone in: pull the level to see.</source>
        <translation>一部の変更は反映されたかもしれません。レベルを取得して確認してください。</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>エディタを待っています…</translation>
    </message>
    <message>
        <source>Pulling…</source>
        <translation>取得中…</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Pulled %1: %2.</source>
        <translation>%1 を取得しました: %2。</translation>
    </message>
    <message>
        <source>Before this edit is sent:</source>
        <translation>この編集を送信する前に:</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検証中…</translation>
    </message>
</context>
<context>
    <name>luxbench::EquivalentsView</name>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>The same light in another tool, and what is lost on the way.</source>
        <translation>ほかのツールでの同じライトと、移行時に失われるものです。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>損失: %1</translation>
    </message>
    <message>
        <source>Figure in that tool</source>
        <translation>そのツールでの値</translation>
    </message>
    <message>
        <source>Unit in that tool</source>
        <translation>そのツールでの単位</translation>
    </message>
    <message>
        <source>Type the light&apos;s number in that tool, and read Unreal&apos;s on the left.</source>
        <translation>そのツールでのライトの値を入力すると、左に Unreal の値が出ます。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExportPanel</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>シーン全体</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択項目</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>出力プレビュー</translation>
    </message>
    <message>
        <source>Which of the categories pasted onto this actor goes back</source>
        <translation>このアクタに貼り付けたカテゴリのうち、送り返すもの</translation>
    </message>
    <message>
        <source>Export every actor, or only those selected</source>
        <translation>すべてのアクタ、または選択中のアクタだけをエクスポート</translation>
    </message>
    <message>
        <source>Puts the whole text on the clipboard</source>
        <translation>テキスト全体をクリップボードにコピーします</translation>
    </message>
    <message>
        <source>Writes it to a file</source>
        <translation>ファイルに書き出します</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>エクスポートするものがありません。</translation>
    </message>
    <message>
        <source>The preview shows only the start; the copy and the file have it all.</source>
        <translation>プレビューは先頭部分のみです。コピーとファイルにはすべて含まれます。</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>エディタの出力とドキュメントに従っていますが、実行中のエディタでは試していません。</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>書き出しを準備中</translation>
    </message>
    <message>
        <source>Export format</source>
        <translation>エクスポート形式</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureFields</name>
    <message>
        <source>Physical camera</source>
        <translation>物理カメラ</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>露出補正</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Set by %1.</source>
        <translation>設定元: %1。</translation>
    </message>
    <message>
        <source>The extended range is off, so a limit is in cd/m² and must be over 0.</source>
        <translation>拡張レンジがオフのため、上下限は cd/m² で、0 より大きい必要があります。</translation>
    </message>
    <message>
        <source>Min is over Max, and Max wins.</source>
        <translation>Min が Max を超えており、Max が優先されます。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposurePanel</name>
    <message>
        <source>Lux on the card</source>
        <translation>カードの照度</translation>
    </message>
    <message>
        <source>Middle grey by EV100</source>
        <translation>EV100 で中間グレー</translation>
    </message>
    <message>
        <source>18% card under</source>
        <translation>18% カード照度</translation>
    </message>
    <message>
        <source>No light reaches the card. Add a light, or type a figure.</source>
        <translation>カードに光が届いていません。ライトを追加するか、数値を入力してください。</translation>
    </message>
    <message>
        <source>Volume or camera</source>
        <translation>ボリュームまたはカメラ</translation>
    </message>
    <message>
        <source>Add a volume for the room</source>
        <translation>部屋用のボリュームを追加</translation>
    </message>
    <message>
        <source>A bounded volume lets the room have another exposure than the daylight outside.</source>
        <translation>範囲付きボリュームで、部屋を屋外の昼光とは別の露出にできます。</translation>
    </message>
    <message>
        <source>EV100 bands</source>
        <translation>EV100 帯</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The conventions behind this EV100, and other ways to reach middle grey.</source>
        <translation>この EV100 の前提と、ミドルグレーにする他の方法。</translation>
    </message>
    <message>
        <source>Every edit here goes to this volume or camera. It follows the selection.</source>
        <translation>ここでの編集はこのボリュームまたはカメラに入ります。選択に追従します。</translation>
    </message>
    <message>
        <source>Follow the mean light where this volume acts. Type a figure to try any other.</source>
        <translation>このボリュームが効く場所の平均の光に追従します。数値を入力すると別の値を試せます。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>編集対象</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>a new unbound volume</source>
        <translation>新しい無限範囲ボリューム</translation>
    </message>
    <message>
        <source>%1 (camera)</source>
        <translation>%1（カメラ）</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1（オフ）</translation>
    </message>
    <message>
        <source>%1 (unbound volume)</source>
        <translation>%1（無限範囲ボリューム）</translation>
    </message>
    <message>
        <source>%1 (bounded volume)</source>
        <translation>%1（範囲付きボリューム）</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>EV100 %1, auto</source>
        <translation>EV100 %1（自動）</translation>
    </message>
    <message>
        <source>white point %1 cd/m²</source>
        <translation>白色点 %1 cd/m²</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>EV100 %1 に固定</translation>
    </message>
    <message>
        <source>It shows as middle grey.</source>
        <translation>ミドルグレーに見えます。</translation>
    </message>
    <message>
        <source>It shows %1 stops over middle grey.</source>
        <translation>ミドルグレーより %1 段明るく見えます。</translation>
    </message>
    <message>
        <source>It shows %1 stops under middle grey.</source>
        <translation>ミドルグレーより %1 段暗く見えます。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReadout</name>
    <message>
        <source>Lock exposure</source>
        <translation>露出を固定</translation>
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
        <translation>疑似カラー</translation>
    </message>
    <message>
        <source>Zebras</source>
        <translation>ゼブラ</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>Film is the engine&apos;s curve. Reinhard is a plain one that never clips. False colour gives each EV100 a colour of its own.</source>
        <translation>Film はエンジンのカーブです。Reinhard はクリップしない単純なカーブです。疑似カラーは EV100 ごとに色分けします。</translation>
    </message>
    <message>
        <source>Red stripes where the film curve clips to white, and blue where a surface goes black.</source>
        <translation>フィルムカーブで白飛びする所に赤、黒つぶれする所に青の縞を表示します。</translation>
    </message>
    <message>
        <source>A dim, even light that keeps unlit surfaces visible. No reading includes it, nor does the exposure.</source>
        <translation>光の当たらない面を見やすくする、弱く均一な光です。測定値にも露出にも含まれません。</translation>
    </message>
    <message>
        <source>EV100 %1, %2</source>
        <translation>EV100 %1、%2</translation>
    </message>
    <message>
        <source>Metered %1 cd/m², compensation %2</source>
        <translation>測光値 %1 cd/m²、補正 %2</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>クレイ</translation>
    </message>
    <message>
        <source>Shows only the forms, with no light, to find your way in a dark level.</source>
        <translation>光なしで形だけを表示します。暗いレベルで位置を確かめられます。</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>EV100 %1 に固定</translation>
    </message>
    <message>
        <source>This camera&apos;s exposure adapts.</source>
        <translation>このカメラの露出は順応します。</translation>
    </message>
    <message>
        <source>The exposure adapts here.</source>
        <translation>ここでは露出が順応します。</translation>
    </message>
    <message>
        <source>%1. Matte surfaces only.</source>
        <translation>%1。マットな面のみ。</translation>
    </message>
    <message>
        <source>%1 Ambient is for display only.</source>
        <translation>%1 環境光は表示専用です。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReasons</name>
    <message>
        <source>Middle grey by compensation</source>
        <translation>露出補正で中間グレー</translation>
    </message>
    <message>
        <source>Middle grey by intensity</source>
        <translation>強度で中間グレー</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>レンズ減衰</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>中間グレー</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>%1 にする</translation>
    </message>
    <message>
        <source>Compensation can put the card on middle grey too.</source>
        <translation>露出補正でもカードをミドルグレーにできます。</translation>
    </message>
    <message>
        <source>Auto exposure cancels intensity changes.</source>
        <translation>自動露出が強度の変更を打ち消します。</translation>
    </message>
    <message>
        <source>Try that light</source>
        <translation>その光を試す</translation>
    </message>
    <message>
        <source>Scale all lights ×%1</source>
        <translation>全ライトを ×%1</translation>
    </message>
    <message>
        <source>At this exposure, %1 lx is middle grey.</source>
        <translation>この露出では %1 lx がミドルグレーです。</translation>
    </message>
    <message>
        <source>This is the engine&apos;s EV100: log2(lux/π) is middle grey at compensation 0.</source>
        <translation>これはエンジンの EV100 です。補正 0 では log2(lux/π) で中間グレーになります。</translation>
    </message>
    <message>
        <source>The white point is the luminance that enters the tone curve as 1, before compensation.</source>
        <translation>白色点は、補正前にトーンカーブへ 1 として入る輝度です。</translation>
    </message>
    <message>
        <source>An incident meter would read %1.</source>
        <translation>入射光式露出計では %1 です。</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter the card.</source>
        <translation>自動露出はカードを測光するものとします。</translation>
    </message>
    <message>
        <source>Not evaluated: %1.</source>
        <translation>未評価: %1。</translation>
    </message>
    <message>
        <source>The project&apos;s r.EyeAdaptation.LensAttenuation. It is not part of a paste: set it in DefaultEngine.ini.</source>
        <translation>プロジェクトの r.EyeAdaptation.LensAttenuation です。貼り付けには含まれないため、DefaultEngine.ini で設定してください。</translation>
    </message>
</context>
<context>
    <name>luxbench::FalloffPanel</name>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>fc</source>
        <translation>fc</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>段</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Target distance</source>
        <translation>目標距離</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>残す割合</translation>
    </message>
    <message>
        <source>Light a subject</source>
        <translation>被写体を照らす</translation>
    </message>
    <message>
        <source>Stop at a wall</source>
        <translation>壁で止める</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>見た目を保つ</translation>
    </message>
    <message>
        <source>The share of its light that the subject should keep.</source>
        <translation>被写体に残す光の割合です。</translation>
    </message>
    <message>
        <source>The plots&apos; unit: lux, foot-candles, or stops from middle grey.</source>
        <translation>グラフの単位です。ルクス、フートキャンドル、中間グレーからの段数から選びます。</translation>
    </message>
    <message>
        <source>The scale of the vertical axis.</source>
        <translation>縦軸のスケールです。</translation>
    </message>
    <message>
        <source>Light against distance</source>
        <translation>距離と光量</translation>
    </message>
    <message>
        <source>Light across the beam</source>
        <translation>ビーム断面の光量</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light of known intensity to see its falloff and size its radius.</source>
        <translation>強度が既知のポイント、スポット、矩形ライトを選択すると、フォールオフを確認して半径を調整できます。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 selected lights are drawn.</source>
        <translation>選択中のライト %2 個のうち %1 個だけを描画しています。</translation>
    </message>
    <message>
        <source>Across the beam</source>
        <translation>ビームの断面</translation>
    </message>
    <message>
        <source>Shows the light on a wall at the target distance, from side to side.</source>
        <translation>目標距離の壁に当たる光を端から端まで示します。</translation>
    </message>
    <message>
        <source>Starts on the surface that the light is meant for. Drag the green line, or type.</source>
        <translation>ライトが狙う面から始まります。緑の線をドラッグするか入力します。</translation>
    </message>
    <message>
        <source>Other radii</source>
        <translation>他の半径</translation>
    </message>
    <message>
        <source>Set %1 cm</source>
        <translation>%1 cm にする</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>数値は %1 のものです。</translation>
    </message>
</context>
<context>
    <name>luxbench::FalloffPlot</name>
    <message>
        <source>Illuminance against distance</source>
        <translation>距離と照度</translation>
    </message>
    <message>
        <source>cm along the axis (dashed: true inverse square)</source>
        <translation>軸上の距離 cm (破線: 厳密な逆二乗)</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>逆二乗</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>%1, %2% kept</source>
        <translation>%1、残り %2%</translation>
    </message>
</context>
<context>
    <name>luxbench::FileController</name>
    <message>
        <source>Example gallery</source>
        <translation>サンプル一覧</translation>
    </message>
    <message>
        <source>The example is damaged.</source>
        <translation>サンプルが破損しています。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Choose a level at the top, or paste from the editor: Blueprint lights will have their values.</source>
        <translation>上部でレベルを選ぶか、エディタから貼り付けてください。ブループリントのライトにも値が入ります。</translation>
    </message>
    <message>
        <source>No DefaultEngine.ini was found for it, so check Extended range at the top.</source>
        <translation>DefaultEngine.ini が見つからないため、上部の「拡張範囲」を確認してください。</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range on; change that at the top.</source>
        <translation>ファイルにエンジンの記載がありません。Unreal %1、拡張範囲オンとみなします。上部で変更できます。</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range off; change that at the top.</source>
        <translation>ファイルにエンジンの記載がありません。Unreal %1、拡張範囲オフとみなします。上部で変更できます。</translation>
    </message>
    <message>
        <source>Opened %1: %2.</source>
        <translation>%1 を開きました: %2。</translation>
    </message>
    <message>
        <source>Could not open the file. The scene is unchanged.</source>
        <translation>ファイルを開けませんでした。シーンは変わっていません。</translation>
    </message>
    <message>
        <source>Nothing was added. The scene is unchanged.</source>
        <translation>何も追加していません。シーンは変わっていません。</translation>
    </message>
    <message>
        <source>Nothing was added: there is no light, volume, camera or known mesh in %1.</source>
        <translation>何も追加していません: %1 にライト、ボリューム、カメラ、既知のメッシュがありません。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Added %1, in place of the example.</source>
        <translation>サンプルに代えて %1 を追加しました。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 を追加しました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Scenes (%1);;Light profiles (%2);;All files (*)</source>
        <translation>シーン (%1);;ライトプロファイル (%2);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近の項目(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;Unreal project…</source>
        <translation>Unreal プロジェクトを開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Open an Unreal project</source>
        <translation>Unreal プロジェクトを開く</translation>
    </message>
    <message>
        <source>Unreal projects and levels (%1)</source>
        <translation>Unreal のプロジェクトとレベル (%1)</translation>
    </message>
    <message>
        <source>Reload the &amp;level</source>
        <translation>レベルを再読込(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close the Unreal project</source>
        <translation>Unreal プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Recover %1, unsaved since %2</source>
        <translation>%1 を復元 (%2 から未保存)</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>一覧をクリア</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>書き出していません: %1 はすでに存在します。置き換えるには、完全な名前で選んでください。</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>保存できませんでした。既存のファイルは変更していません。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Not saved: something else has changed %1 since it was opened.</source>
        <translation>保存していません: %1 は、開いた後に外部で変更されています。</translation>
    </message>
    <message>
        <source>That file is untouched. Use Save as, under a new name to keep both, or under the same one to replace it.</source>
        <translation>そのファイルは変更していません。「別名で保存」で、両方残すなら新しい名前を、置き換えるなら同じ名前を指定してください。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Luxbench projects (*.luxbench)</source>
        <translation>Luxbench プロジェクト (*.luxbench)</translation>
    </message>
    <message>
        <source>Export T3D</source>
        <translation>T3D をエクスポート</translation>
    </message>
    <message>
        <source>Unreal text (*.t3d)</source>
        <translation>Unreal テキスト (*.t3d)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>Luxbench ended last time with unsaved work on %1.</source>
        <translation>前回、%1 の作業が未保存のまま Luxbench が終了しました。</translation>
    </message>
    <message>
        <source>It is in the File menu, under Open recent.</source>
        <translation>「ファイル」メニューの「最近の項目」にあります。</translation>
    </message>
    <message>
        <source>Could not recover the unsaved work on %1.</source>
        <translation>%1 の未保存の作業を復元できませんでした。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Recovered the unsaved work on %1.</source>
        <translation>%1 の未保存の作業を復元しました。</translation>
    </message>
    <message>
        <source>It is as it was on %1, and is not saved yet.</source>
        <translation>%1 時点の状態で、まだ保存されていません。</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1, as chosen in File &gt; Text encoding.</source>
        <translation>テキストは Unicode ではないため、「ファイル &gt; 文字コード」で選んだ %1 として読みました。</translation>
    </message>
    <message>
        <source>Reading what was added</source>
        <translation>追加分を読込中</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation>空の画像</translation>
    </message>
    <message>
        <source>The sky light now shows %1.</source>
        <translation>スカイライトを %1 にしました。</translation>
    </message>
    <message>
        <source>In Unreal, import that file and make it the sky light&apos;s Cubemap.</source>
        <translation>Unreal でそのファイルをインポートし、スカイライトの Cubemap に設定してください。</translation>
    </message>
    <message>
        <source>Nothing was added: the scene has all that is in %1.</source>
        <translation>何も追加しませんでした: %1 の内容はすべてシーンにあります。</translation>
    </message>
    <message>
        <source>Where is Unreal installed?</source>
        <translation>Unreal のインストール先</translation>
    </message>
    <message>
        <source>Unreal was not found there.</source>
        <translation>そこに Unreal は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The encoding counts for the next text that you open or drop, if it is not Unicode.</source>
        <translation>この文字コードは、次に開くかドロップする Unicode 以外のテキストに使います。</translation>
    </message>
    <message>
        <source>The unsaved work on %1 was not opened: Luxbench ended last time while opening it.</source>
        <translation>%1 の未保存の作業は開きませんでした: 前回は開く途中で Luxbench が終了しました。</translation>
    </message>
    <message>
        <source>To try again, choose it in the File menu, under Open recent.</source>
        <translation>もう一度試すには、「ファイル」メニューの最近使ったファイルから選んでください。</translation>
    </message>
    <message>
        <source>Saving was stopped. Your work is not saved.</source>
        <translation>保存を停止しました。作業は保存されていません。</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>%1 を更新しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n of these actors are here already.</source>
        <translation>
            <numerusform>このうち %n 個のアクターは既にあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>更新する</translation>
    </message>
    <message>
        <source>Add as copies</source>
        <translation>コピーとして追加</translation>
    </message>
    <message>
        <source>Keep your edits as a Luxbench file? The level is never changed.</source>
        <translation>編集内容を Luxbench ファイルとして残しますか？レベルは変更されません。</translation>
    </message>
</context>
<context>
    <name>luxbench::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>免除</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n レベル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::FindingView</name>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>免除</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>免除を解除</translation>
    </message>
    <message>
        <source>Reason for the waiver</source>
        <translation>免除の理由</translation>
    </message>
    <message>
        <source>On purpose? Say why, and waive it</source>
        <translation>意図的なら理由を書いて免除</translation>
    </message>
    <message>
        <source>Waive all</source>
        <translation>全て免除</translation>
    </message>
    <message>
        <source>Waives every finding of this kind in the level, later ones too.</source>
        <translation>レベル内のこの種類の指摘を、今後のものも含めてすべて免除します。</translation>
    </message>
    <message>
        <source>Fix: %1. Open %2, and choose This level, to preview it.</source>
        <translation>修正: %1。プレビューするには %2 を開き、「このレベル」を選びます。</translation>
    </message>
    <message>
        <source>Working out the fix</source>
        <translation>修正を計算中</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修正する</translation>
    </message>
</context>
<context>
    <name>luxbench::FloorsPanel</name>
    <message>
        <source>Fill light</source>
        <translation>フィルライト</translation>
    </message>
    <message>
        <source>Add a light here</source>
        <translation>ここにライトを追加</translation>
    </message>
    <message>
        <source>Dark and blown-out places</source>
        <translation>暗い場所と白飛びの場所</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>階</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Measuring the floors</source>
        <translation>床を測定中</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Measuring the floors…</source>
        <translation>床を測定中…</translation>
    </message>
    <message>
        <source>No floor that can be walked was found.</source>
        <translation>歩ける床が見つかりません。</translation>
    </message>
    <message>
        <source>All %1 m² of floor show well at their exposure.</source>
        <translation>床 %1 m² はすべて、その露出でよく見えます。</translation>
    </message>
    <message>
        <source>%1 of %2 m² of floor look black. Click a place to go there.</source>
        <translation>床 %2 m² のうち %1 m² が黒く見えます。クリックするとその場所へ移動します。</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>ライトを追加</translation>
    </message>
</context>
<context>
    <name>luxbench::Gauge</name>
    <message>
        <source>0 is the lowest reading that the meter has seen and 1 the highest, on a log scale. The bar is the smoothed reading.</source>
        <translation>メーターが記録した最小値を 0、最大値を 1 とする対数スケールです。バーは平滑値です。</translation>
    </message>
    <message>
        <source>%1, smoothed %2</source>
        <translation>%1、平滑値 %2</translation>
    </message>
    <message>
        <source>Move it, to find its range</source>
        <translation>動かして範囲を求めます</translation>
    </message>
</context>
<context>
    <name>luxbench::HistogramChart</name>
    <message>
        <source>Luminance histogram</source>
        <translation>輝度ヒストグラム</translation>
    </message>
    <message>
        <source>The picture&apos;s pixels by EV100. Amber is the part that is metered, the green band is the range that exposure may take, and the line is where it settles.</source>
        <translation>画像のピクセルの EV100 分布です。琥珀色は測光される部分、緑の帯は露出が取れる範囲、線は露出が落ち着く位置です。</translation>
    </message>
</context>
<context>
    <name>luxbench::HourSlider</name>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>The time of day. It turns the sun.</source>
        <translation>時刻です。太陽の向きが変わります。</translation>
    </message>
</context>
<context>
    <name>luxbench::LayoutPage</name>
    <message>
        <source>Lay out lamps</source>
        <translation>ランプを配置</translation>
    </message>
    <message>
        <source>Layout zone</source>
        <translation>配灯ゾーン</translation>
    </message>
    <message>
        <source>Layout fixture</source>
        <translation>配灯する器具</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>照度目安</translation>
    </message>
    <message>
        <source>Mounting height</source>
        <translation>取付高さ</translation>
    </message>
    <message>
        <source>Mean lux</source>
        <translation>平均照度</translation>
    </message>
    <message>
        <source>Uniformity</source>
        <translation>均斉度</translation>
    </message>
    <message>
        <source>Lamp count</source>
        <translation>灯数</translation>
    </message>
    <message>
        <source>Keep its radius</source>
        <translation>半径を維持</translation>
    </message>
    <message>
        <source>Off, the radius keeps 90% in the far corner of each lamp&apos;s own patch.</source>
        <translation>オフでは、各ランプの受け持ち範囲の最も遠い隅で 90% 残る半径にします。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>The area to light.</source>
        <translation>照らす領域です。</translation>
    </message>
    <message>
        <source>Fixture</source>
        <translation>器具</translation>
    </message>
    <message>
        <source>The lamp to repeat. If it is the selected light, the selection and its twins over the zone make way.</source>
        <translation>並べるランプです。選択中のライトを使う場合、選択中のライトと、ゾーン上にある同一のライトは置き換えられます。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>How high over the zone the lamps hang.</source>
        <translation>ゾーンからランプまでの高さです。</translation>
    </message>
    <message>
        <source>Fills in a usual mean and uniformity for a room. It is no claim of compliance.</source>
        <translation>部屋の一般的な平均照度と均斉度を入力します。規格への適合を示すものではありません。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>What the lamps alone should give, on average.</source>
        <translation>ランプだけで得たい平均照度です。</translation>
    </message>
    <message>
        <source>The least lux over the mean.</source>
        <translation>最小照度を平均で割った値です。</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>How many to try. 0 finds the fewest that will do.</source>
        <translation>試す灯数です。0 にすると必要最小の数を求めます。</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light to repeat, or choose a real lamp as the fixture.</source>
        <translation>並べるポイント、スポット、矩形ライトを選択するか、器具に実在のランプを選んでください。</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>The selected light</source>
        <translation>選択中のライト</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>最少</translation>
    </message>
</context>
<context>
    <name>luxbench::LevelBar</name>
    <message>
        <source>Unreal project</source>
        <translation>Unreal プロジェクト</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読込</translation>
    </message>
    <message>
        <source>On change</source>
        <translation>変更時</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>全設定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stops reading. The scene stays as it is.</source>
        <translation>読み込みを中止します。シーンは変わりません。</translation>
    </message>
    <message>
        <source>Close the Unreal project</source>
        <translation>Unreal プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>The project&apos;s levels. Luxbench only reads them, and never writes into the project.</source>
        <translation>プロジェクトのレベルです。Luxbench は読み込むだけで、プロジェクトには書き込みません。</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>レベルを選択</translation>
    </message>
    <message>
        <source>Reload on change</source>
        <translation>変更時に再読込</translation>
    </message>
    <message>
        <source>Reading the level</source>
        <translation>レベル読み込み中</translation>
    </message>
    <message>
        <source>%v of %m files</source>
        <translation>%v / %m ファイル</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読込中…</translation>
    </message>
    <message>
        <source>The files have changed since they were read.</source>
        <translation>読み込み後にファイルが変更されています。</translation>
    </message>
    <message>
        <source>%1 is not set (%2)</source>
        <translation>%1 は未設定 (%2)</translation>
    </message>
    <message>
        <source>%1 = %2 (%3)</source>
        <translation>%1 = %2 (%3)</translation>
    </message>
    <message>
        <source>Where the settings came from:</source>
        <translation>設定の取得元:</translation>
    </message>
    <message>
        <source>Reads the level again, as one undo step. What you added or changed here stays.</source>
        <translation>レベルを読み込み直します (1 回で元に戻せます)。ここで追加・変更した内容は残ります。</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Lists the values that were changed both here and in the editor.</source>
        <translation>こことエディタの両方で変更された値を一覧表示します。</translation>
    </message>
    <message>
        <source>Reloads when the editor saves the level, a Blueprint of it or the settings. What you added or changed here stays.</source>
        <translation>エディタがレベル、そのブループリント、または設定を保存すると再読み込みします。ここで追加・変更した内容は残ります。</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>エディタの値を採用</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の値を保持</translation>
    </message>
    <message>
        <source>Your values stay, and this list is cleared.</source>
        <translation>あなたの値を残し、この一覧を消去します。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Switches data layers, lighting scenarios and sublevels. At first they are as the game starts.</source>
        <translation>データレイヤー、ライティングシナリオ、サブレベルを切り替えます。最初はゲーム開始時の状態です。</translation>
    </message>
    <message>
        <source>data layer</source>
        <translation>データレイヤー</translation>
    </message>
    <message>
        <source>sublevel</source>
        <translation>サブレベル</translation>
    </message>
    <message>
        <source>lighting scenario</source>
        <translation>ライティングシナリオ</translation>
    </message>
    <message>
        <source>Lists every project setting, and where it came from, in the log.</source>
        <translation>すべてのプロジェクト設定とその出どころをログに表示します。</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>これらの値はこことエディターの両方で変更されました。変更前があなたの値、変更後がエディターの値です。</translation>
    </message>
</context>
<context>
    <name>luxbench::LevelSession</name>
    <message>
        <source>Reload</source>
        <translation>再読込</translation>
    </message>
    <message>
        <source>Reloaded %1: %2.</source>
        <translation>%1 を再読み込みしました: %2。</translation>
    </message>
    <message>
        <source>Some values were changed both here and in the editor. Yours stay: see Conflicts, at the top.</source>
        <translation>一部の値がこことエディタの両方で変更されました。あなたの値が残ります。上部の「競合」を見てください。</translation>
    </message>
</context>
<context>
    <name>luxbench::LinkBar</name>
    <message>
        <source>Connect to the editor…</source>
        <translation>エディタに接続…</translation>
    </message>
    <message>
        <source>Pull a level from a running editor, and send changes back in one click.</source>
        <translation>起動中のエディタからレベルを取得し、変更をワンクリックで送り返します。</translation>
    </message>
    <message>
        <source>Address…</source>
        <translation>アドレス…</translation>
    </message>
    <message>
        <source>Where to look for editors</source>
        <translation>エディタを探す場所</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Your edits stay here.</source>
        <translation>編集内容はここに残ります。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Send each edit</source>
        <translation>編集ごとに送信</translation>
    </message>
    <message>
        <source>Compares its direct light with ours, on small cards. Your level stays as it is.</source>
        <translation>小さなカードで、エディタの直接光をこちらと比べます。レベルは変更しません。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Reads the editor&apos;s actors, with its unsaved edits. Your edits stay.</source>
        <translation>未保存の編集も含めて、エディタのアクタを読みます。こちらの編集は残ります。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>変更した値だけを設定します。エディタでは 1 回で元に戻せます。</translation>
    </message>
    <message>
        <source>Follows the editor&apos;s selection and viewport camera.</source>
        <translation>エディタの選択とビューポートのカメラに追従します。</translation>
    </message>
    <message>
        <source>From now on, sends an actor&apos;s changes when you finish an edit.</source>
        <translation>これ以降、編集を終えるたびにそのアクタの変更を送信します。</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>レベル全体</translation>
    </message>
    <message>
        <source>Editor&apos;s selection</source>
        <translation>エディタの選択</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>%n 件の変更を送信</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to send</source>
        <translation>送信なし</translation>
    </message>
    <message>
        <source>Cannot send: why?</source>
        <translation>送信できない理由</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>照合</translation>
    </message>
</context>
<context>
    <name>luxbench::LogButton</name>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Log (%1)</source>
        <translation>ログ (%1)</translation>
    </message>
    <message>
        <source>What was skipped, assumed, converted or refused</source>
        <translation>スキップ、仮定、変換、拒否した内容</translation>
    </message>
</context>
<context>
    <name>luxbench::LookComparison</name>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>ワイプ</translation>
    </message>
    <message>
        <source>Difference in stops</source>
        <translation>段数の差</translation>
    </message>
    <message>
        <source>Compare looks</source>
        <translation>ルックを比較</translation>
    </message>
    <message>
        <source>Left look</source>
        <translation>左のルック</translation>
    </message>
    <message>
        <source>Right look</source>
        <translation>右のルック</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>%1 against %2, in stops</source>
        <translation>%2 に対する %1（段）</translation>
    </message>
    <message>
        <source>%1, at EV100 %2</source>
        <translation>%1（EV100 %2）</translation>
    </message>
</context>
<context>
    <name>luxbench::LooksBar</name>
    <message>
        <source>Add a look</source>
        <translation>ルックを追加</translation>
    </message>
    <message>
        <source>Next look</source>
        <translation>次のルック</translation>
    </message>
    <message>
        <source>Compare looks…</source>
        <translation>ルックを比較…</translation>
    </message>
    <message>
        <source>Rename the look…</source>
        <translation>ルックの名前を変更…</translation>
    </message>
    <message>
        <source>Delete the look</source>
        <translation>ルックを削除</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>L flips between the looks. Double-click one to rename it.</source>
        <translation>L でルックを切り替えます。ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>+ Look</source>
        <translation>+ ルック</translation>
    </message>
    <message>
        <source>Adds a copy of the lights and the exposure, to change freely. The geometry is shared.</source>
        <translation>ライトと露出のコピーを追加し、自由に変更できます。ジオメトリは共有です。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Switch looks</source>
        <translation>ルックの切り替え</translation>
    </message>
    <message>
        <source>Rename the look</source>
        <translation>ルックの名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Another look has that name.</source>
        <translation>その名前は別のルックが使っています。</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxEditor</name>
    <message>
        <source>Lux where it shines</source>
        <translation>照らす場所の照度</translation>
    </message>
    <message>
        <source>Lux on the work plane</source>
        <translation>作業面の照度</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>作業面の平均</translation>
    </message>
    <message>
        <source>What all the light gives there. Type the lux that you want, and this light&apos;s Intensity follows.</source>
        <translation>その場所のすべての光の合計です。欲しい照度を入力すると、このライトの Intensity が追従します。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>逆算中</translation>
    </message>
    <message>
        <source>This light cannot make it %1 lx.</source>
        <translation>このライトでは %1 lx にできません。</translation>
    </message>
    <message>
        <source>Make it give %1 lx</source>
        <translation>%1 lx にする</translation>
    </message>
    <message>
        <source>Lux on %1</source>
        <translation>%1 の照度</translation>
    </message>
    <message>
        <source>It shines on nothing</source>
        <translation>何も照らしていません</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxMapPlot</name>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>コスト</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxView</name>
    <message>
        <source>Lux map</source>
        <translation>照度マップ</translation>
    </message>
    <message>
        <source>Pick a light above and click to place it,
or copy lights in Unreal and press Ctrl+V here.</source>
        <translation>上でライトを選んでクリックで配置するか、
Unreal でライトをコピーしてここで Ctrl+V を押します。</translation>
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
        <translation>ここに届くライト: %1</translation>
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
        <translation>複製</translation>
    </message>
    <message>
        <source>Path corner</source>
        <translation>パスの頂点</translation>
    </message>
    <message>
        <source>%1. Esc cancels.</source>
        <translation>%1。Esc で中止します。</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden. Ctrl+H shows all.</source>
        <translation>
            <numerusform>%n 個を非表示中。Ctrl+H ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solo: only some lights are shown</source>
        <translation>ソロ: 一部のライトのみ表示中</translation>
    </message>
    <message>
        <source>cost here: %1</source>
        <translation>ここのコスト: %1</translation>
    </message>
</context>
<context>
    <name>luxbench::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Paste from Unreal</source>
        <translation>Unreal から貼付</translation>
    </message>
    <message>
        <source>Select lights or volumes in the editor, press Ctrl+C there, and Ctrl+V here.</source>
        <translation>エディタでライトやボリュームを選択して Ctrl+C を押し、ここで Ctrl+V を押します。</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>ドロップしたテキスト</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
</context>
<context>
    <name>luxbench::ManualWindow</name>
    <message>
        <source>Luxbench manual</source>
        <translation>Luxbench マニュアル</translation>
    </message>
    <message>
        <source>Manual page</source>
        <translation>マニュアルのページ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>luxbench::Menus</name>
    <message>
        <source>the clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>ヘルプ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Check in your editor</source>
        <translation>エディタで確認</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>別名で保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a &amp;plot</source>
        <translation>グラフを保存(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Save a plot</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>Picture (*.png);;Numbers (*.csv)</source>
        <translation>画像 (*.png);;数値 (*.csv)</translation>
    </message>
    <message>
        <source>The plot was not saved.</source>
        <translation>グラフは保存されませんでした。</translation>
    </message>
    <message>
        <source>No plot is in sight</source>
        <translation>表示中のグラフなし</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す %1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste from Unreal</source>
        <translation>Unreal から貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the scene for Unreal</source>
        <translation>シーンを Unreal へコピー</translation>
    </message>
    <message>
        <source>&amp;Copy the selection for Unreal</source>
        <translation>選択項目を Unreal へコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Drop to the &amp;floor</source>
        <translation>床に落とす(&amp;F)</translation>
    </message>
    <message>
        <source>Drop to the floor</source>
        <translation>床に落とす</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前変更(&amp;N)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択解除</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>平面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>正面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>側面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>カメラ(&amp;C)</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>選択にフォーカス</translation>
    </message>
    <message>
        <source>Frame everything</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>キーとマウス(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Check it in your editor</source>
        <translation>エディタで確認(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Luxbench</source>
        <translation>Luxbench について(&amp;A)</translation>
    </message>
    <message>
        <source>About Luxbench</source>
        <translation>Luxbench について</translation>
    </message>
    <message>
        <source>Luxbench %1 works out what Unreal Engine will do with your lights and exposure.

Its paste format follows real editor output, but has not been tried in a running editor.

Free software under the GNU GPL, version 3, with no warranty. Not affiliated with Epic Games.</source>
        <translation>Luxbench %1 は、Unreal Engine でライトと露出がどうなるかを計算します。

貼り付け形式は実際のエディタの出力に従っていますが、実行中のエディタでは試していません。

GNU GPL バージョン 3 に基づくフリーソフトウェアで、無保証です。Epic Games とは関係ありません。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼光</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>昼光を追加</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Export with a pre&amp;view</source>
        <translation>プレビュー付きでエクスポート(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Send to Unreal</source>
        <translation>Unreal に送る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide in the views</source>
        <translation>ビューで非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Show all that is hidden</source>
        <translation>非表示をすべて表示</translation>
    </message>
    <message>
        <source>Size its radius</source>
        <translation>半径を決める</translation>
    </message>
    <message>
        <source>Use a lamp from the library</source>
        <translation>ライブラリのランプを使う</translation>
    </message>
    <message>
        <source>Calculate, or find a command</source>
        <translation>計算、またはコマンドを検索</translation>
    </message>
    <message>
        <source>Find the dark places</source>
        <translation>暗い場所を探す</translation>
    </message>
    <message>
        <source>Audit the cost of the lights</source>
        <translation>ライトのコストを調べる</translation>
    </message>
    <message>
        <source>Plan and camera</source>
        <translation>平面図とカメラ</translation>
    </message>
</context>
<context>
    <name>luxbench::MeterDiagram</name>
    <message>
        <source>Where the reading comes from</source>
        <translation>測定値の内訳</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>%1 by %2 cm, in %3 by %4 cells</source>
        <translation>%1 × %2 cm、%3 × %4 セル</translation>
    </message>
    <message>
        <source>No light reaches this meter.</source>
        <translation>このメーターには光が届きません。</translation>
    </message>
    <message>
        <source>What it sees, %1° wide</source>
        <translation>視野 (画角 %1°)</translation>
    </message>
    <message>
        <source>What it sees toward -Y, +X and +Y; then -X, up and down</source>
        <translation>-Y、+X、+Y、続いて -X、上、下の視野</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>段</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>luxbench::MeterMarks</name>
    <message>
        <source>mean %1 lx</source>
        <translation>平均 %1 lx</translation>
    </message>
    <message>
        <source>lit above %1</source>
        <translation>%1 超で被照</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>%1 未満で潜伏</translation>
    </message>
</context>
<context>
    <name>luxbench::MetersPanel</name>
    <message>
        <source>Save CSV…</source>
        <translation>CSV 保存…</translation>
    </message>
    <message>
        <source>Every meter&apos;s reading, each sample of a path and each cell of a zone.</source>
        <translation>すべてのメーターの測定値、パスの各サンプル、ゾーンの各セルです。</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>メーター</translation>
    </message>
    <message>
        <source>Click a meter to select it and see it in full</source>
        <translation>メーターをクリックすると選択し、詳細を表示します</translation>
    </message>
    <message>
        <source>A meter reads the light at one place.
A path finds where a walker is lit or hidden.
A zone gives the mean and uniformity of an area.

Exposure never moves them.</source>
        <translation>メーターは 1 点の光を測ります。
パスは歩く人が照らされる所 (被照) と隠れる所 (潜伏) を調べます。
ゾーンは領域の平均と均斉度を求めます。

いずれも露出の影響は受けません。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>メーター</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Lead a path away from the selected light, or along the work plane.</source>
        <translation>選択中のライトから遠ざかる方向か、作業面に沿ってパスを引きます。</translation>
    </message>
    <message>
        <source>Place one in the middle of the work plane.</source>
        <translation>作業面の中央に配置します。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
</context>
<context>
    <name>luxbench::MigrationPanel</name>
    <message>
        <source>One unit</source>
        <translation>単位統一</translation>
    </message>
    <message>
        <source>To extended range</source>
        <translation>拡張範囲へ</translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation>別のエンジン</translation>
    </message>
    <message>
        <source>Make physical</source>
        <translation>物理値化</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Target unit</source>
        <translation>変換先単位</translation>
    </message>
    <message>
        <source>Pin the old defaults</source>
        <translation>旧デフォルトを固定</translation>
    </message>
    <message>
        <source>Target engine</source>
        <translation>移行先エンジン</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>With a file…</source>
        <translation>ファイルと…</translation>
    </message>
    <message>
        <source>Shows what differs between that earlier scene and this one</source>
        <translation>以前のシーンとこのシーンの違いを表示します</translation>
    </message>
    <message>
        <source>With what was read</source>
        <translation>読み込み時と</translation>
    </message>
    <message>
        <source>Shows what has changed here since the actors came from the editor</source>
        <translation>アクタをエディタから取り込んだ後の変更を表示します</translation>
    </message>
    <message>
        <source>Limits that no volume ticks go from 0.03 and 8 cd/m² to EV100 -10 and 20 with the switch. This keeps the old ones in an unbound volume.</source>
        <translation>どのボリュームもチェックしていない制限値は、切り替えで 0.03 と 8 cd/m² から EV100 -10 と 20 に変わります。これは旧値を無限範囲ボリュームに保持します。</translation>
    </message>
    <message>
        <source>Each migration changes the numbers and keeps the picture</source>
        <translation>どの移行も、見た目を保ったまま数値を変えます</translation>
    </message>
    <message>
        <source>The unit for every point, spot and rect light</source>
        <translation>すべてのポイント、スポット、矩形ライトの単位</translation>
    </message>
    <message>
        <source>The version to move to, from the one chosen at the top of the window</source>
        <translation>ウィンドウ上部で選択中のバージョンからの移行先</translation>
    </message>
    <message>
        <source>49.74 turns a point light&apos;s Unitless number into as many lumens.</source>
        <translation>49.74 にすると、ポイントライトの Unitless の数値がそのままルーメンの値になります。</translation>
    </message>
    <message>
        <source>Convert every light to</source>
        <translation>全ライトの変換先</translation>
    </message>
    <message>
        <source>Move to Unreal</source>
        <translation>移行先 Unreal</translation>
    </message>
    <message>
        <source>Multiply all light by</source>
        <translation>全光量の倍率</translation>
    </message>
    <message>
        <source>This cannot be migrated as it is.</source>
        <translation>このままでは移行できません。</translation>
    </message>
    <message>
        <source>From %1 to this scene.</source>
        <translation>%1 からこのシーンへの変更です。</translation>
    </message>
    <message>
        <source>Since it was read from the editor.</source>
        <translation>エディタから読み込んだ後の変更です。</translation>
    </message>
    <message>
        <source>Nothing here was read from the editor. Choose a file to compare with.</source>
        <translation>エディタから読み込んだものがありません。比較するファイルを選んでください。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Could not open the file to compare with.</source>
        <translation>比較するファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Scenes (%1);;All files (*)</source>
        <translation>シーン (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Stopped. Choose again above to start again.</source>
        <translation>停止しました。上で選び直すと再開します。</translation>
    </message>
    <message>
        <source>Working out the changes</source>
        <translation>変更を計算中</translation>
    </message>
    <message>
        <source>Reading the file to compare with</source>
        <translation>比較するファイルを読込中</translation>
    </message>
    <message>
        <source>Convert the lights</source>
        <translation>ライトを変換</translation>
    </message>
    <message>
        <source>Convert the limits</source>
        <translation>上下限を変換</translation>
    </message>
    <message>
        <source>Move to that engine</source>
        <translation>そのエンジンへ移行</translation>
    </message>
    <message>
        <source>Multiply the light</source>
        <translation>光を乗算</translation>
    </message>
    <message>
        <source>Done; one undo takes it back. The Changes tab sends it to the editor.</source>
        <translation>完了。1 回の元に戻すで取り消せます。変更タブからエディターに送れます。</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerModel</name>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Kelvin</source>
        <translation>色温度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>可動性</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Only for the views. Readings and exports keep every light.</source>
        <translation>ビュー専用です。測定値とエクスポートには全ライトが残ります。</translation>
    </message>
    <message>
        <source>The light&apos;s folder. Double-click, and type a name to put the selected lights in a group.</source>
        <translation>ライトのフォルダーです。ダブルクリックして名前を入力すると、選択したライトをグループにします。</translation>
    </message>
    <message>
        <source>Double-click to type a temperature, or 0 to switch it off.</source>
        <translation>ダブルクリックで色温度を入力します。0 でオフになります。</translation>
    </message>
    <message>
        <source>Double-click to change it on every selected light.</source>
        <translation>ダブルクリックで、選択中の全ライトを変更します。</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerPanel</name>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>調光</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>段</translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation>グループを選択</translation>
    </message>
    <message>
        <source>Selects the lights of a group. Type a name in the Group column to make one.</source>
        <translation>グループのライトを選択します。グループ列に名前を入力すると作成できます。</translation>
    </message>
    <message>
        <source>Changes the Intensity of every selected light. Each stop doubles or halves it.</source>
        <translation>選択中の全ライトの Intensity を変更します。1 段で 2 倍または半分です。</translation>
    </message>
    <message>
        <source>Light mixer</source>
        <translation>ライトミキサー</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>全ライト</translation>
    </message>
    <message>
        <source>Select lights to dim them</source>
        <translation>調光するライトを選択</translation>
    </message>
    <message numerus="yes">
        <source>on %n light(s)</source>
        <translation>
            <numerusform>対象は %n 灯</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::ModeBar</name>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Grid snap</source>
        <translation>グリッドスナップ</translation>
    </message>
    <message>
        <source>Angle snap</source>
        <translation>角度スナップ</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Nothing moves by accident.</source>
        <translation>誤って動かすことがありません。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Hold Shift to keep to one axis, and Alt to drag a copy.</source>
        <translation>Shift で 1 軸に固定、Alt で複製をドラッグします。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Drag the ring around the selection.</source>
        <translation>選択項目の周りのリングをドラッグします。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡縮</translation>
    </message>
    <message>
        <source>Drag the square around the selection. It scales a light&apos;s radius.</source>
        <translation>選択項目の周りの四角をドラッグします。ライトでは半径を拡縮します。</translation>
    </message>
    <message>
        <source>Hide helpers</source>
        <translation>補助を隠す</translation>
    </message>
    <message>
        <source>Shows the map alone.</source>
        <translation>マップだけを表示します。</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>次のツール</translation>
    </message>
</context>
<context>
    <name>luxbench::NoticeLog</name>
    <message>
        <source>What was skipped, assumed, converted or refused is listed here.</source>
        <translation>スキップ、仮定、変換、拒否した内容がここに表示されます。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
</context>
<context>
    <name>luxbench::OneLightPage</name>
    <message>
        <source>Solve one light</source>
        <translation>1 灯を逆算</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>測定先</translation>
    </message>
    <message>
        <source>Lux</source>
        <translation>照度</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>中間グレー</translation>
    </message>
    <message>
        <source>Under the key</source>
        <translation>キーとの差</translation>
    </message>
    <message>
        <source>Lux wanted</source>
        <translation>目標照度</translation>
    </message>
    <message>
        <source>Stops under the key</source>
        <translation>キーより暗くする段数</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>段</translation>
    </message>
    <message>
        <source>Key light</source>
        <translation>キーライト</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>On</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The meter or zone to read. The work plane is read by its mean.</source>
        <translation>測定するメーターまたはゾーンです。作業面は平均で測ります。</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>What it should read, with all other light.</source>
        <translation>ほかの光もすべて含めた目標の測定値です。</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>段差</translation>
    </message>
    <message>
        <source>Each stop halves the light. A negative number is over the key.</source>
        <translation>1 段ごとに光量が半分になります。負の値ではキーより明るくなります。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The light to compare with.</source>
        <translation>比較の基準にするライトです。</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>All the light there counts. A zone and the work plane are read by their mean.</source>
        <translation>そこに届く光をすべて含みます。ゾーンと作業面は平均で測ります。</translation>
    </message>
    <message>
        <source>An 18% card there shows as middle grey, at the Exposure tab&apos;s settings.</source>
        <translation>露出タブの設定で、そこに置いた 18% グレーカードが中間グレーに見えます。</translation>
    </message>
    <message>
        <source>Compares this light alone with the key alone.</source>
        <translation>このライト単独とキーライト単独を比較します。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 lights, as one</source>
        <translation>ライト %1 個を一括</translation>
    </message>
    <message>
        <source>Select a light, and say what it should give.</source>
        <translation>ライトを選択し、目標を指定してください。</translation>
    </message>
    <message>
        <source>There is no other light to be the key.</source>
        <translation>キーにできるライトがほかにありません。</translation>
    </message>
    <message>
        <source>Target type</source>
        <translation>目標の種類</translation>
    </message>
</context>
<context>
    <name>luxbench::OpeningsEditor</name>
    <message>
        <source>Offset</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Sill</source>
        <translation>下端</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>ドア追加</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>窓を追加</translation>
    </message>
    <message>
        <source>In centimetres. The offset is from the middle of the wall, and the sill is the height of the lower edge. Drag an opening&apos;s handle in the plan to move it.</source>
        <translation>単位は cm です。位置は壁の中央からの距離、下端は下辺の高さです。平面図で開口部のハンドルをドラッグすると移動できます。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>開口部</translation>
    </message>
    <message>
        <source>Opening %1 wall</source>
        <translation>開口部 %1 の壁</translation>
    </message>
    <message>
        <source>Remove opening %1</source>
        <translation>開口部 %1 を削除</translation>
    </message>
    <message>
        <source>Opening %1 %2</source>
        <translation>開口部 %1 の%2</translation>
    </message>
</context>
<context>
    <name>luxbench::Outbox</name>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>luxbench::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerModel</name>
    <message>
        <source>switched off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>無限範囲</translation>
    </message>
    <message>
        <source>bounded</source>
        <translation>有限範囲</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>親: %1</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Hides it in the views. Readings and exports keep it.</source>
        <translation>ビューで非表示にします。測定値とエクスポートには残ります。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerPanel</name>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルタをクリア</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>The views show only the selected lights (Alt+S). Readings and exports keep them all.</source>
        <translation>ビューに選択中のライトだけを表示します (Alt+S)。測定値とエクスポートにはすべて含まれます。</translation>
    </message>
    <message>
        <source>Finds words in a label, folder, kind or note (Ctrl+F).</source>
        <translation>ラベル、フォルダー、種類、メモから語を探します (Ctrl+F)。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>Lists the meshes and shapes too.</source>
        <translation>メッシュと形状も一覧に出します。</translation>
    </message>
    <message>
        <source>Geometry (%1)</source>
        <translation>ジオメトリ (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::PathPlot</name>
    <message>
        <source>Readings along the path</source>
        <translation>パス上の測定値</translation>
    </message>
    <message>
        <source>Drag a threshold to change it</source>
        <translation>しきい値はドラッグで変更できます</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>平滑値</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>cm along the path (dashed: smoothed)</source>
        <translation>パス上の距離 cm (破線: 平滑値)</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>lit above %1</source>
        <translation>%1 超で被照</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>%1 未満で潜伏</translation>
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
        <translation>キーの距離</translation>
    </message>
    <message>
        <source>Photograph&apos;s exposure</source>
        <translation>写真の露出</translation>
    </message>
    <message>
        <source>Photograph&apos;s key</source>
        <translation>写真のキーライト</translation>
    </message>
    <message>
        <source>Middle grey by compensation</source>
        <translation>露出補正で中間グレー</translation>
    </message>
    <message>
        <source>Middle grey by light</source>
        <translation>光量で中間グレー</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>キー距離</translation>
    </message>
    <message>
        <source>From the key to the subject. The key is the selected light, or else a new spot.</source>
        <translation>キーライトから被写体までの距離です。キーは選択中のライトで、なければ新規のスポットです。</translation>
    </message>
    <message>
        <source>Equivalent exposures</source>
        <translation>等価な露出</translation>
    </message>
    <message>
        <source>Sunny 16</source>
        <translation>サニー 16</translation>
    </message>
    <message>
        <source>The same exposure</source>
        <translation>同じ露出</translation>
    </message>
    <message>
        <source>Or more light makes it 0.18. %1</source>
        <translation>光量を増やしても 0.18 にできます。%1</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>補正する</translation>
    </message>
    <message>
        <source>Set exposure</source>
        <translation>露出を設定</translation>
    </message>
    <message>
        <source>Set the key</source>
        <translation>キーを設定</translation>
    </message>
</context>
<context>
    <name>luxbench::PolarDiagram</name>
    <message>
        <source>Polar diagram</source>
        <translation>配光曲線</translation>
    </message>
    <message>
        <source>The file&apos;s candelas by angle from the nadir. The first plane named is on the right. On the light, the nadir is +X, C0 is -Y and C90 is -Z.</source>
        <translation>直下方向からの角度ごとの、ファイルのカンデラ値です。先に記した面が右側です。ライト上では、直下が +X、C0 が -Y、C90 が -Z です。</translation>
    </message>
    <message>
        <source>A ring is %1 cd.</source>
        <translation>1 目盛りは %1 cd です。</translation>
    </message>
</context>
<context>
    <name>luxbench::PresetsPanel</name>
    <message>
        <source>Luxbench presets (*.json)</source>
        <translation>Luxbench プリセット (*.json)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Exposures</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Guide levels</source>
        <translation>照度目安</translation>
    </message>
    <message>
        <source>Luminances</source>
        <translation>輝度</translation>
    </message>
    <message>
        <source>Albedos</source>
        <translation>アルベド</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>プリセットを使用</translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation>選択を保存</translation>
    </message>
    <message>
        <source>Keeps each selected light, volume, shape or target as a studio preset, under its label.</source>
        <translation>選択中のライト、ボリューム、シェイプ、目標を、それぞれのラベル名でスタジオのプリセットに保存します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes this studio preset.</source>
        <translation>このスタジオプリセットを削除します。</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Writes the studio&apos;s presets to a file for others to import.</source>
        <translation>ほかの人がインポートできるよう、スタジオのプリセットをファイルに書き出します。</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>プリセット検索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Shows the presets with all these words in their name or kind.</source>
        <translation>名前か種類にこれらの語をすべて含むプリセットを表示します。</translation>
    </message>
    <message>
        <source>The kind of preset to list.</source>
        <translation>表示するプリセットの種類です。</translation>
    </message>
    <message>
        <source>Preset source</source>
        <translation>プリセットの出典</translation>
    </message>
    <message>
        <source>Preset list</source>
        <translation>プリセット一覧</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>読込…</translation>
    </message>
    <message>
        <source>Adds the presets in a file to the studio&apos;s.</source>
        <translation>ファイル内のプリセットをスタジオのプリセットに追加します。</translation>
    </message>
    <message>
        <source>The studio&apos;s presets cannot be read.</source>
        <translation>スタジオのプリセットを読み込めません。</translation>
    </message>
    <message>
        <source>Select a light and press Save selection to keep it here, or import a colleague&apos;s file.</source>
        <translation>ライトを選択して「選択を保存」を押すとここに保存されます。同僚のファイルもインポートできます。</translation>
    </message>
    <message>
        <source>No preset has those words.</source>
        <translation>該当するプリセットはありません。</translation>
    </message>
    <message>
        <source>Or drag it into the view.</source>
        <translation>ビューへのドラッグでも使えます。</translation>
    </message>
    <message>
        <source>The studio&apos;s own.</source>
        <translation>スタジオ独自のものです。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出典: %1</translation>
    </message>
    <message>
        <source>The studio&apos;s presets are unchanged.</source>
        <translation>スタジオのプリセットは変わっていません。</translation>
    </message>
    <message>
        <source>Saved among the studio&apos;s presets.</source>
        <translation>スタジオのプリセットに保存しました。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 を削除しました。</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>プリセットをインポート</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 をインポートしました。</translation>
    </message>
    <message>
        <source>Share presets</source>
        <translation>プリセットを共有</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>Kind of preset</source>
        <translation>プリセットの種類</translation>
    </message>
    <message>
        <source>Use on the selected light</source>
        <translation>選択中のライトに適用</translation>
    </message>
    <message>
        <source>It keeps its place, kind, unit and radius.</source>
        <translation>位置、種類、単位、半径はそのままです。</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>ランプを追加</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使う</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfilePanel</name>
    <message>
        <source>Save clean IES…</source>
        <translation>整形 IES 保存…</translation>
    </message>
    <message>
        <source>Writes a plain type C file, in the form that Unreal reads rightly.</source>
        <translation>Unreal が正しく読める、単純なタイプ C のファイルを書き出します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Takes the profile off the selected lights.</source>
        <translation>選択中のライトからプロファイルを外します。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>読込…</translation>
    </message>
    <message>
        <source>Puts an IES or EULUMDAT file on the selected lights.</source>
        <translation>選択中のライトに IES または EULUMDAT ファイルを設定します。</translation>
    </message>
    <message>
        <source>%1 has no profile. Load a maker&apos;s IES or LDT file, or drop one on any light, and the lux follows it.</source>
        <translation>%1 にはプロファイルがありません。メーカーの IES や LDT ファイルを読み込むか、ライトにドロップすると、照度に反映されます。</translation>
    </message>
    <message>
        <source>%1 uses the asset %2, which is not evaluated. Load the IES file that it was made from.</source>
        <translation>%1 はアセット %2 を使っていますが、これは評価されません。元の IES ファイルを読み込んでください。</translation>
    </message>
    <message>
        <source>Drop a maker&apos;s IES or LDT file on a light. With no point, spot or rect light selected, Load adds one.</source>
        <translation>メーカーの IES や LDT ファイルをライトにドロップしてください。ポイント、スポット、矩形ライトが未選択なら、「読込」でライトが追加されます。</translation>
    </message>
    <message>
        <source>Real luminaires</source>
        <translation>実在の器具</translation>
    </message>
    <message>
        <source>Peak %1 cd, %2° from the nadir</source>
        <translation>ピーク %1 cd、直下から %2°</translation>
    </message>
    <message>
        <source>Flux %1 lm</source>
        <translation>光束 %1 lm</translation>
    </message>
    <message>
        <source>Beam angle %1 (at 50%)</source>
        <translation>ビーム角 %1 (50%)</translation>
    </message>
    <message>
        <source>Field angle %1 (at 10%)</source>
        <translation>フィールド角 %1 (10%)</translation>
    </message>
    <message>
        <source>The lux here follows the clean file. Save that, import it, and make it the light&apos;s IES Texture.</source>
        <translation>ここでの照度は整形後のファイルに従います。それを保存してインポートし、ライトの IES Texture に指定してください。</translation>
    </message>
    <message>
        <source>Unreal reads this file rightly. Import it, and make it the light&apos;s IES Texture.</source>
        <translation>Unreal はこのファイルを正しく読めます。インポートして、ライトの IES Texture に指定してください。</translation>
    </message>
    <message>
        <source>%1 emits %2 lm, which is %3% of the file&apos;s flux.</source>
        <translation>%1 の光束は %2 lm で、ファイルの光束の %3% です。</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>プロファイルを読み込む</translation>
    </message>
    <message>
        <source>Luminaires (*.ies *.IES *.ldt *.LDT);;All files (*)</source>
        <translation>照明器具 (*.ies *.IES *.ldt *.LDT);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save a clean IES file</source>
        <translation>整形した IES を保存</translation>
    </message>
    <message>
        <source>IES (*.ies)</source>
        <translation>IES (*.ies)</translation>
    </message>
    <message>
        <source>Saved %1. Import it into Unreal, and make it the light&apos;s IES Texture.</source>
        <translation>%1 を保存しました。Unreal にインポートして、ライトの IES Texture に指定してください。</translation>
    </message>
    <message>
        <source>Could not save the file.</source>
        <translation>ファイルを保存できませんでした。</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>プロファイル削除</translation>
    </message>
    <message>
        <source>Match the luminaire</source>
        <translation>器具に合わせる</translation>
    </message>
    <message>
        <source>Read from the light&apos;s IES Texture in the Unreal project.</source>
        <translation>Unreal プロジェクト内の、ライトの IES Texture から読みました。</translation>
    </message>
    <message>
        <source>Match its brightness</source>
        <translation>明るさを合わせる</translation>
    </message>
    <message>
        <source>Match its shape</source>
        <translation>形を合わせる</translation>
    </message>
    <message>
        <source>Aim it down</source>
        <translation>下に向ける</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfileShelf</name>
    <message>
        <source>Use the profile</source>
        <translation>プロファイルを使う</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES</translation>
    </message>
    <message>
        <source>Show a folder…</source>
        <translation>フォルダーを表示…</translation>
    </message>
    <message>
        <source>Shows the .ies and .ldt files in a folder, beside the scene&apos;s own profiles.</source>
        <translation>フォルダー内の .ies と .ldt を、シーンのプロファイルと並べて表示します。</translation>
    </message>
    <message>
        <source>A folder of IES files</source>
        <translation>IES ファイルのフォルダー</translation>
    </message>
    <message>
        <source>Reading the profiles</source>
        <translation>プロファイルを読み込み中</translation>
    </message>
    <message numerus="yes">
        <source>Read %n profile(s).</source>
        <translation>
            <numerusform>%n 個のプロファイルを読み込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it on the selected light</source>
        <translation>選択中のライトに設定</translation>
    </message>
    <message>
        <source>Add a light with it</source>
        <translation>これでライトを追加</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectBar</name>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>拡張範囲</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>The Unreal version to calculate and export for</source>
        <translation>計算とエクスポートの対象とする Unreal のバージョン</translation>
    </message>
    <message>
        <source>Match your project&apos;s r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange. On, exposure limits are EV100; off, the same numbers are cd/m². It is off unless DefaultEngine.ini turns it on.</source>
        <translation>プロジェクトの r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange に合わせてください。オンでは露出の制限値が EV100、オフでは同じ数値が cd/m² になります。DefaultEngine.ini でオンにしない限りオフです。</translation>
    </message>
    <message>
        <source>The unit for new lights and for the Outliner&apos;s list</source>
        <translation>新規ライトとアウトライナーの一覧に使う単位</translation>
    </message>
    <message>
        <source>Unreal %1 treats some lights differently.</source>
        <translation>Unreal %1 では一部のライトの扱いが異なります。</translation>
    </message>
    <message>
        <source>Inferred for %1: %2</source>
        <translation>%1 で推定した項目: %2</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectWaivers</name>
    <message>
        <source>The project&apos;s waivers could not be read, so none of them applies.</source>
        <translation>プロジェクトの免除を読み込めなかったため、どれも適用されません。</translation>
    </message>
    <message>
        <source>Keep the project&apos;s waivers in</source>
        <translation>プロジェクトの免除の保存先</translation>
    </message>
    <message>
        <source>Waivers (*.json)</source>
        <translation>免除 (*.json)</translation>
    </message>
    <message>
        <source>The waivers were not changed.</source>
        <translation>免除は変更されていません。</translation>
    </message>
    <message>
        <source>Only %1 is read by itself. Give this file to the review command with --waivers.</source>
        <translation>自動で読み込まれるのは %1 だけです。このファイルは review コマンドに --waivers で指定してください。</translation>
    </message>
</context>
<context>
    <name>luxbench::PropertyRowWidget</name>
    <message>
        <source>Reset %1 to the engine&apos;s default</source>
        <translation>%1 をエンジンのデフォルトに戻す</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>エディタの行用に %1 をコピー</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 をオーバーライド</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>エディタでは、先に単位を設定してから貼り付けてください。</translation>
    </message>
    <message>
        <source>In the editor, tick its override box too.</source>
        <translation>エディタでは、オーバーライドにもチェックを入れてください。</translation>
    </message>
    <message>
        <source>Set by the Blueprint. A change here cannot be sent.</source>
        <translation>ブループリントが設定します。ここでの変更は送信できません。</translation>
    </message>
</context>
<context>
    <name>luxbench::ProposalView</name>
    <message>
        <source>Done: %1. One undo takes it back.</source>
        <translation>完了: %1。1 回の元に戻すで取り消せます。</translation>
    </message>
</context>
<context>
    <name>luxbench::QuickBox</name>
    <message>
        <source>Calculate, or find a command</source>
        <translation>計算、またはコマンドを検索</translation>
    </message>
    <message>
        <source>Ctrl+K  800 lm spot 30</source>
        <translation>Ctrl+K  800 lm spot 30</translation>
    </message>
    <message>
        <source>Type &quot;800 lm spot 30&quot;, &quot;radius 3 m&quot;, &quot;300 lx&quot;, &quot;radius&quot; for the selected light, or the name of a command.</source>
        <translation>&quot;800 lm spot 30&quot;、&quot;radius 3 m&quot;、&quot;300 lx&quot;、選択中のライトなら &quot;radius&quot;、またはコマンド名を入力します。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>Nothing found. Try a figure with its unit, such as 800 lm, 300 lx or radius 3 m.</source>
        <translation>見つかりません。800 lm、300 lx、radius 3 m のように、単位付きの数値を試してください。</translation>
    </message>
    <message>
        <source>Enter sets it</source>
        <translation>Enter で設定</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiiPage</name>
    <message>
        <source>Shrink radii</source>
        <translation>半径を縮小</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>全ライト</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>変更してよいライトです。</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>変更してよいライトを選択してください。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>見た目を保つ</translation>
    </message>
    <message>
        <source>A smaller radius is cheaper to render. None grows, and locked lights stay.</source>
        <translation>半径が小さいほど描画は軽くなります。大きくはせず、ロックしたライトは変えません。</translation>
    </message>
    <message>
        <source>Recommended gives each light the radius of the Falloff tab. The other shrinks each until all that is lost together would move a grey card by one display level.</source>
        <translation>推奨は各ライトを減衰タブの半径にします。もう一方は、損失の合計がグレーカードを 1 階調動かすところまで縮めます。</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiusOffer</name>
    <message>
        <source>Recommended radius</source>
        <translation>推奨半径</translation>
    </message>
    <message>
        <source>Stop at this room</source>
        <translation>この部屋で止める</translation>
    </message>
    <message>
        <source>From cheap to faithful</source>
        <translation>軽量から忠実まで</translation>
    </message>
    <message>
        <source>Cheap dims the light early. Faithful loses nothing that shows at this exposure.</source>
        <translation>軽量は光を早く弱めます。忠実はこの露出で見えるものを失いません。</translation>
    </message>
    <message>
        <source>Ends the light at the far wall of the room that it is in.</source>
        <translation>ライトのある部屋の奥の壁で光を終わらせます。</translation>
    </message>
    <message>
        <source>Cheap</source>
        <translation>軽量</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>忠実</translation>
    </message>
    <message>
        <source>Set each light&apos;s own radius</source>
        <translation>各ライトの半径を設定</translation>
    </message>
    <message>
        <source>Set radius %1 cm</source>
        <translation>半径を %1 cm にする</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1.</source>
        <translation>重なる他のライト: %1。</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1 now, %2 then.</source>
        <translation>重なる他のライト: 現在 %1、変更後 %2。</translation>
    </message>
</context>
<context>
    <name>luxbench::ReadingView</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The mean luminance of what it sees.</source>
        <translation>視野内の平均輝度です。</translation>
    </message>
    <message>
        <source>%1 fc. A grey card here is middle grey at the engine&apos;s EV100 %2, with no compensation.</source>
        <translation>%1 fc。ここのグレーカードは、補正なしでエンジンの EV100 %2 のとき中間グレーになります。</translation>
    </message>
    <message>
        <source>Face the light</source>
        <translation>光に向ける</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>生値</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0～1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Follow the meter along the path at its own speed.</source>
        <translation>パスに沿って、設定した速度でメーターを動かします。</translation>
    </message>
    <message>
        <source>Reset range</source>
        <translation>範囲初期化</translation>
    </message>
    <message>
        <source>Forget the lowest and highest readings seen so far.</source>
        <translation>これまでの最小値と最大値を消去します。</translation>
    </message>
    <message>
        <source>Plot the readings themselves, or normalised from the lowest seen to the highest</source>
        <translation>測定値をそのまま、または最小値から最大値で正規化して表示します</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Facing the brightest light, it reads %1 lx.</source>
        <translation>最も明るいライトに向けると %1 lx です。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>at %1 cm, %2 s</source>
        <translation>%1 cm、%2 s</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>向ける</translation>
    </message>
</context>
<context>
    <name>luxbench::ReadingsBar</name>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Lets rooms and shapes block the light.</source>
        <translation>部屋とシェイプが光を遮るようにします。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>間接光</translation>
    </message>
    <message>
        <source>Adds the light that rooms and shapes throw back. It is physical, and only approximates Lumen.</source>
        <translation>部屋とシェイプが反射する光 (バウンス) を加えます。物理ベースで、Lumen の近似にすぎません。</translation>
    </message>
    <message>
        <source>Over the work plane, facing up. Uniformity is min over mean. Select nothing to edit the plane.</source>
        <translation>作業面上の上向きの値です。均斉度は最小÷平均です。作業面を編集するには選択を解除します。</translation>
    </message>
    <message>
        <source>mean %1 lx     min %2     max %3     uniformity %4</source>
        <translation>平均 %1 lx     最小 %2     最大 %3     均斉度 %4</translation>
    </message>
    <message>
        <source>How much of the scene the figures include. Click to see what is left out.</source>
        <translation>数値に含まれるシーンの範囲です。クリックすると除外したものを表示します。</translation>
    </message>
    <message>
        <source>Over the floor that can be walked, facing up. Uniformity is min over mean.</source>
        <translation>歩ける床の上で、上向きに測ります。均斉度は最小 ÷ 平均です。</translation>
    </message>
</context>
<context>
    <name>luxbench::ReviewPanel</name>
    <message>
        <source>This level</source>
        <translation>このレベル</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>全レベル</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>Saves the findings, lux plan, exposure stack and lights as HTML or PDF.</source>
        <translation>指摘、照度分布、露出スタック、ライトを HTML または PDF で保存します。</translation>
    </message>
    <message>
        <source>The whole project is reviewed as it is on disk. Click again to read it afresh.</source>
        <translation>プロジェクト全体をディスク上の状態でレビューします。もう一度クリックすると読み込み直します。</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>レベル %1 / %2</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未レビュー</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>レビュー中…</translation>
    </message>
    <message>
        <source>Nothing in the exposure or the lights looks wrong.</source>
        <translation>露出にもライトにも問題は見当たりません。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>免除</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>免除を解除</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 review</source>
        <translation>%1 レビュー</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>レポートを %1 として保存しました。</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>レポートは保存されませんでした。</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>レビュー中</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>レビューを停止しました。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを作成中</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Lists what Luxbench could not read, and so did not check.</source>
        <translation>Luxbench が読めず、確認しなかったものを一覧にします。</translation>
    </message>
    <message>
        <source>Skip Starter Content</source>
        <translation>Starter Content を除く</translation>
    </message>
    <message>
        <source>Not seen (%1)</source>
        <translation>未確認 (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::SectionLayer</name>
    <message>
        <source>Drawing the shapes</source>
        <translation>形状を描画中</translation>
    </message>
</context>
<context>
    <name>luxbench::SendButton</name>
    <message>
        <source>Copy for Unreal</source>
        <translation>Unreal へコピー</translation>
    </message>
    <message>
        <source>See the changes</source>
        <translation>変更を見る</translation>
    </message>
    <message>
        <source>Copy the whole scene as new actors</source>
        <translation>シーン全体を新しいアクターとしてコピー</translation>
    </message>
    <message>
        <source>Copy the selection as new actors</source>
        <translation>選択を新しいアクターとしてコピー</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>他の形式</translation>
    </message>
    <message>
        <source>Other ways to the editor</source>
        <translation>エディターへ送る他の方法</translation>
    </message>
    <message>
        <source>No changes to send</source>
        <translation>送る変更なし</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>%n 件の変更を送る</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies the whole scene with its exposure. Ctrl+C copies only the selection.</source>
        <translation>シーン全体を露出ごとコピーします。Ctrl+C は選択項目だけをコピーします。</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>変更した値だけを設定します。エディタでは 1 回で元に戻せます。</translation>
    </message>
    <message>
        <source>Copies one line for the editor&apos;s Python console. It sets only what you changed.</source>
        <translation>エディターの Python コンソール用の 1 行をコピーします。変更した値だけを設定します。</translation>
    </message>
</context>
<context>
    <name>luxbench::SizeEditor</name>
    <message>
        <source>Size, cm</source>
        <translation>寸法 cm</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>寸法 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>寸法</translation>
    </message>
</context>
<context>
    <name>luxbench::SolvePage</name>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Cannot do that: %1.</source>
        <translation>実行できません: %1。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>逆算中</translation>
    </message>
    <message>
        <source>Stopped. Change a value to start again.</source>
        <translation>停止しました。値を変えると再開します。</translation>
    </message>
</context>
<context>
    <name>luxbench::StackPanel</name>
    <message>
        <source>Seen from</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Stack X</source>
        <translation>階層 X</translation>
    </message>
    <message>
        <source>Stack Y</source>
        <translation>階層 Y</translation>
    </message>
    <message>
        <source>Stack Z</source>
        <translation>階層 Z</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>露出スタック</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>設定元</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>上書き前</translation>
    </message>
    <message>
        <source>Work plane centre</source>
        <translation>作業面の中心</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>指定位置</translation>
    </message>
    <message>
        <source>Middle of %1</source>
        <translation>%1 の中央</translation>
    </message>
    <message>
        <source>%1, ignored</source>
        <translation>%1 (無視)</translation>
    </message>
</context>
<context>
    <name>luxbench::SunPlot</name>
    <message>
        <source>Sun plot</source>
        <translation>太陽グラフ</translation>
    </message>
    <message>
        <source>Sun lux against elevation</source>
        <translation>太陽の高度と照度</translation>
    </message>
    <message>
        <source>elevation, °</source>
        <translation>高度 °</translation>
    </message>
    <message>
        <source>lux (dashed: level ground)</source>
        <translation>照度 (破線: 水平な地面)</translation>
    </message>
    <message>
        <source>%1°
%2 lx facing it
%3 lx on the ground
RGB %4 %5 %6</source>
        <translation>%1°
正対面 %2 lx
地面 %3 lx
RGB %4 %5 %6</translation>
    </message>
</context>
<context>
    <name>luxbench::TargetsPage</name>
    <message>
        <source>Solve for targets</source>
        <translation>目標から逆算</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一括</translation>
    </message>
    <message>
        <source>Each light</source>
        <translation>個別</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>全ライト</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>作業面の平均</translation>
    </message>
    <message>
        <source>Together keeps the lights&apos; balance. Each light finds its own intensity, by least squares. Locked lights stay.</source>
        <translation>「一括」はライトのバランスを保ちます。「個別」は最小二乗法で各ライトの強度を求めます。ロック中のライトは変更しません。</translation>
    </message>
    <message>
        <source>No meter has a target. For more than this one, add meters or zones and set their Target in Details.</source>
        <translation>目標のあるメーターがありません。目標を増やすには、メーターやゾーンを追加し、詳細で Target を設定してください。</translation>
    </message>
    <message>
        <source>Target list</source>
        <translation>目標一覧</translation>
    </message>
    <message>
        <source>Click a row to select its meter, and change its target in Details.</source>
        <translation>行をクリックしてメーターを選択し、詳細で目標を変更します。</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>変更してよいライトです。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>メーター</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>逆算後</translation>
    </message>
    <message>
        <source>What the work plane should read on average.</source>
        <translation>作業面の平均の目標値です。</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>変更してよいライトを選択してください。</translation>
    </message>
</context>
<context>
    <name>luxbench::TimeOfDayPage</name>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC との時差</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>North of the equator is positive.</source>
        <translation>北緯が正です。</translation>
    </message>
    <message>
        <source>East of Greenwich is positive.</source>
        <translation>東経が正です。</translation>
    </message>
    <message>
        <source>Of the local clock, with any daylight saving.</source>
        <translation>現地時刻の時差で、夏時間を含みます。</translation>
    </message>
    <message>
        <source>The yaw that points north. At 0 that is +X.</source>
        <translation>北を指すヨーです。0 なら +X です。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>昼光を追加</translation>
    </message>
    <message>
        <source>Adds what is missing: a real sun, an atmosphere, a sky light, a ground and an exposure.</source>
        <translation>足りないものを追加します: 実際の明るさの太陽、大気、スカイライト、地面、露出。</translation>
    </message>
    <message>
        <source>There is no sun yet. Press Add daylight.</source>
        <translation>太陽がまだありません。「昼光を追加」を押してください。</translation>
    </message>
    <message>
        <source>The sun stands elsewhere now. Move the slider to turn it.</source>
        <translation>太陽は今、別の位置にあります。スライダーを動かすと回転します。</translation>
    </message>
    <message>
        <source>The sun is %1° over the horizon. The green band is what the exposure can reach.</source>
        <translation>太陽の高度は %1° です。緑の帯は露出が届く範囲です。</translation>
    </message>
</context>
<context>
    <name>luxbench::ToneCurveChart</name>
    <message>
        <source>Tone curve</source>
        <translation>トーンカーブ</translation>
    </message>
    <message>
        <source>The engine&apos;s film curve for a neutral grey, before grading, vignette and local exposure.</source>
        <translation>ニュートラルグレーに対するエンジンのフィルムカーブです。グレーディング、ビネット、ローカル露出は含みません。</translation>
    </message>
    <message>
        <source>the card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>middle grey</source>
        <translation>中間グレー</translation>
    </message>
    <message>
        <source>Tone curve, by stops</source>
        <translation>トーンカーブ（段）</translation>
    </message>
</context>
<context>
    <name>luxbench::Tools</name>
    <message>
        <source>Click to place a %1</source>
        <translation>クリックで %1 を配置</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the room</source>
        <translation>部屋の角から対角までドラッグ</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Click a room&apos;s wall, or drag along it</source>
        <translation>部屋の壁をクリックするか、壁に沿ってドラッグ</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the box</source>
        <translation>箱の角から対角までドラッグ</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the floor</source>
        <translation>床の角から対角までドラッグ</translation>
    </message>
    <message>
        <source>Bounded volume</source>
        <translation>有限範囲ボリューム</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the post-process volume</source>
        <translation>ポストプロセスボリュームの角から対角までドラッグ</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>メーター</translation>
    </message>
    <message>
        <source>Click for a meter that faces up, or drag the way that it faces</source>
        <translation>クリックで上向きのメーターを配置、ドラッグで向きを指定</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Drag from start to end. Later, double-click the line to add a corner</source>
        <translation>始点から終点までドラッグ。後で線をダブルクリックすると頂点を追加</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the zone</source>
        <translation>ゾーンの角から対角までドラッグ</translation>
    </message>
    <message>
        <source>Cine Camera</source>
        <translation>シネカメラ</translation>
    </message>
    <message>
        <source>Drag from the camera toward what it looks at</source>
        <translation>カメラの位置から被写体に向けてドラッグ</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
</context>
<context>
    <name>luxbench::TracePlot</name>
    <message>
        <source>Exposure over time</source>
        <translation>露出の時間変化</translation>
    </message>
    <message>
        <source>seconds (dashed: target; solid: adapted)</source>
        <translation>秒 (破線: 目標、実線: 順応値)</translation>
    </message>
    <message>
        <source>EV100 − comp.</source>
        <translation>EV100 − 補正</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1 s, %2 cm
target %3, adapted %4
picture %5 stops</source>
        <translation>%1 s、%2 cm
目標 %3、順応値 %4
画像 %5 段</translation>
    </message>
</context>
<context>
    <name>luxbench::ViewportPanel</name>
    <message>
        <source>Map</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Plane position</source>
        <translation>面の位置</translation>
    </message>
    <message>
        <source>Lock scale</source>
        <translation>色を固定</translation>
    </message>
    <message>
        <source>Lock the colour scale, to compare before and after</source>
        <translation>前後を比較できるよう、カラースケールを固定します</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Show everything (Home). The wheel zooms, and the right or middle button pans.</source>
        <translation>全体を表示します (Home)。ホイールでズーム、右ボタンか中ボタンでパンします。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Place a %1 (%2): then click in the view. Hold Shift to place several.</source>
        <translation>%1 を配置 (%2): 続けてビューをクリックします。Shift を押しながらで連続配置します。</translation>
    </message>
    <message>
        <source>lux facing up</source>
        <translation>照度 上向き</translation>
    </message>
    <message>
        <source>lux facing down</source>
        <translation>照度 下向き</translation>
    </message>
    <message>
        <source>lux facing you</source>
        <translation>照度 手前向き</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>radius overlap</source>
        <translation>半径の重なり</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>Plane Z</source>
        <translation>面 Z</translation>
    </message>
    <message>
        <source>Cut at Y</source>
        <translation>断面 Y</translation>
    </message>
    <message>
        <source>Cut at X</source>
        <translation>断面 X</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>階</translation>
    </message>
    <message>
        <source>The floors that can be walked. Choose one to put the work plane on it.</source>
        <translation>歩ける床です。選ぶと作業面をそこに置きます。</translation>
    </message>
    <message>
        <source>Storey %1</source>
        <translation>%1 階</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>What the colours show: the lux on a surface, the exposure that a camera has there, how many lights&apos; radii reach there, or what they cost.</source>
        <translation>色が示すもの: 面の照度、その場所のカメラの露出、半径が届くライトの数、またはそのコスト。</translation>
    </message>
    <message>
        <source>light cost</source>
        <translation>ライトのコスト</translation>
    </message>
</context>
<context>
    <name>luxbench::WalkView</name>
    <message>
        <source>Path to walk</source>
        <translation>歩くパス</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>パス追加</translation>
    </message>
    <message>
        <source>To see how the exposure adapts at a door, add a path that walks through %1.</source>
        <translation>出入口での露出の順応を見るには、%1 を通るパスを追加してください。</translation>
    </message>
    <message>
        <source>To see how the exposure adapts over time, add a path across the work plane.</source>
        <translation>露出の順応の時間変化を見るには、作業面を横切るパスを追加してください。</translation>
    </message>
    <message>
        <source>Click to see the stack at that place.</source>
        <translation>クリックすると、その位置の露出スタックを表示します。</translation>
    </message>
    <message>
        <source>Walking the path</source>
        <translation>パスを計算中</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkPlaneEditor</name>
    <message>
        <source>Default albedo</source>
        <translation>既定アルベド</translation>
    </message>
    <message>
        <source>Mean, min, max and uniformity are taken over this rectangle, facing up, at the centre of each cell. Select a light to see its details here.</source>
        <translation>平均、最小、最大、均斉度は、この矩形の各セルの中心で上向きに測ります。ライトを選択すると、ここに詳細が表示されます。</translation>
    </message>
    <message>
        <source>Fit under the lights</source>
        <translation>ライトに合わせる</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Work plane height</source>
        <translation>作業面の高さ</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セル幅</translation>
    </message>
    <message>
        <source>Work plane cell size</source>
        <translation>作業面のセルサイズ</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>作業面</translation>
    </message>
    <message>
        <source>Work plane %1 from</source>
        <translation>作業面 %1 の始点</translation>
    </message>
    <message>
        <source>Work plane %1 to</source>
        <translation>作業面 %1 の終点</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 範囲</translation>
    </message>
    <message>
        <source>to</source>
        <translation>～</translation>
    </message>
    <message>
        <source>For meshes whose colour is not known. It counts for bounce, and in the camera&apos;s picture.</source>
        <translation>色が不明なメッシュ用です。間接光とカメラの画像に使われます。</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkTabs</name>
    <message>
        <source>Fold the tabs away</source>
        <translation>タブを折りたたむ</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>IES profile</source>
        <translation>IES</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>変更 (%1)</translation>
    </message>
    <message>
        <source>Aim one light at a lux</source>
        <translation>1 灯を照度に合わせる</translation>
    </message>
    <message>
        <source>Meet the targets</source>
        <translation>目標を満たす</translation>
    </message>
    <message>
        <source>Lay out a ceiling</source>
        <translation>天井に配置</translation>
    </message>
    <message>
        <source>Repeat a light</source>
        <translation>ライトを並べる</translation>
    </message>
    <message>
        <source>Set all radii</source>
        <translation>全半径を設定</translation>
    </message>
    <message>
        <source>Sun and sky</source>
        <translation>太陽と空</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>From a datasheet</source>
        <translation>データシートから</translation>
    </message>
    <message>
        <source>From a photograph</source>
        <translation>写真から</translation>
    </message>
    <message>
        <source>Convert units</source>
        <translation>単位を変換</translation>
    </message>
    <message>
        <source>Migrate a level</source>
        <translation>レベルを移行</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>出力プレビュー</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Candle Flame</source>
        <translation>ろうそくの炎</translation>
    </message>
    <message>
        <source>Kerosene Lamp</source>
        <translation>灯油ランプ</translation>
    </message>
    <message>
        <source>Household Light Bulb</source>
        <translation>家庭用電球</translation>
    </message>
    <message>
        <source>Incandescent 100 W</source>
        <translation>白熱電球 100 W</translation>
    </message>
    <message>
        <source>Fluorescent tube 60 cm</source>
        <translation>蛍光管 60 cm</translation>
    </message>
    <message>
        <source>T8 32 W, 4 ft, normal ballast</source>
        <translation>T8 32 W、4 ft、標準安定器</translation>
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
        <translation>ERCO ダウンライトの MR16 50 W ハロゲン（広角）</translation>
    </message>
    <message>
        <source>The lumens are the bare lamp&apos;s; the candelas and the beam are the fitting&apos;s.</source>
        <translation>ルーメンはランプ単体の値、カンデラとビームは器具の値です。</translation>
    </message>
    <message>
        <source>Torch, Mini Maglite 2AA LED</source>
        <translation>懐中電灯、Mini Maglite 2AA LED</translation>
    </message>
    <message>
        <source>The candelas follow from its stated throw of 141 m (ANSI FL1).</source>
        <translation>カンデラは公称照射距離 141 m（ANSI FL1）から求めています。</translation>
    </message>
    <message>
        <source>Car Headlight (Halogen)</source>
        <translation>車のヘッドライト（ハロゲン）</translation>
    </message>
    <message>
        <source>Car Headlight (LED)</source>
        <translation>車のヘッドライト（LED）</translation>
    </message>
    <message>
        <source>The source&apos;s 3500 K contradicts its own range, and is left out.</source>
        <translation>出典の 3500 K は出典自身の範囲と矛盾するため、除いています。</translation>
    </message>
    <message>
        <source>Headlamp peak intensity</source>
        <translation>ヘッドランプの最大光度</translation>
    </message>
    <message>
        <source>Street light</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Street light, large sodium</source>
        <translation>街灯、大型ナトリウム灯</translation>
    </message>
    <message>
        <source>A very large lamp: most street lights give far less.</source>
        <translation>非常に大きなランプです。たいていの街灯はずっと暗めです。</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Flood</source>
        <translation>Arri M-Series M8、フラッド</translation>
    </message>
    <message>
        <source>The lumens were not checked against the maker.</source>
        <translation>ルーメンはメーカーの値と照合していません。</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Medium</source>
        <translation>Arri M-Series M8、ミディアム</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Spot</source>
        <translation>Arri M-Series M8、スポット</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, No Reflector</source>
        <translation>Aputure STORM 1200x、リフレクターなし</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 15° Reflector</source>
        <translation>Aputure STORM 1200x、15° リフレクター</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 30° Reflector</source>
        <translation>Aputure STORM 1200x、30° リフレクター</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 45° Reflector</source>
        <translation>Aputure STORM 1200x、45° リフレクター</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Bare Bulb</source>
        <translation>Aputure amaran 300c、灯体のみ</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Hyper Reflector</source>
        <translation>Aputure amaran 300c、ハイパーリフレクター</translation>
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
        <translation>デジタルディスプレイ</translation>
    </message>
    <message>
        <source>Kino Flo MIMIK 120</source>
        <translation>Kino Flo MIMIK 120</translation>
    </message>
    <message>
        <source>ROE Carbon CB5 MKII RGBW LED wall</source>
        <translation>ROE Carbon CB5 MKII RGBW LED ウォール</translation>
    </message>
    <message>
        <source>Cinema screen white</source>
        <translation>映画スクリーンの白</translation>
    </message>
    <message>
        <source>sRGB reference monitor</source>
        <translation>sRGB 基準モニター</translation>
    </message>
    <message>
        <source>Phone screen, peak</source>
        <translation>スマートフォン画面、ピーク</translation>
    </message>
    <message>
        <source>Overcast moonless night</source>
        <translation>曇った月のない夜</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Five stops under is Luxbench&apos;s choice.</source>
        <translation>すべてスカイライトからの光です。5 段アンダーは Luxbench が選んだ値です。</translation>
    </message>
    <message>
        <source>Starlight with airglow</source>
        <translation>大気光を伴う星明かり</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The EV100 is the exposure table&apos;s for starlight.</source>
        <translation>すべてスカイライトからの光です。EV100 は露出表の星明かりの値です。</translation>
    </message>
    <message>
        <source>Quarter moon</source>
        <translation>半月</translation>
    </message>
    <message>
        <source>The directional light is the moon, at an elevation of Luxbench&apos;s choosing. The EV100 is the exposure table&apos;s.</source>
        <translation>Directional Light は月で、高度は Luxbench が選んだ値です。EV100 は露出表の値です。</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>満月</translation>
    </message>
    <message>
        <source>End of civil twilight</source>
        <translation>市民薄明の終わり</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The stop and a half under is Luxbench&apos;s choice.</source>
        <translation>すべてスカイライトからの光です。1.5 段アンダーは Luxbench が選んだ値です。</translation>
    </message>
    <message>
        <source>City street at night</source>
        <translation>夜の市街地</translation>
    </message>
    <message>
        <source>The EV100 is the exposure table&apos;s for night traffic.</source>
        <translation>EV100 は露出表の夜の往来の値です。</translation>
    </message>
    <message>
        <source>Overcast sunset</source>
        <translation>曇りの日没</translation>
    </message>
    <message>
        <source>All of it comes from the sky light.</source>
        <translation>すべてスカイライトからの光です。</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>居間</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>浴室</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>寝室</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>台所</translation>
    </message>
    <message>
        <source>Clear sunset</source>
        <translation>晴れの日没</translation>
    </message>
    <message>
        <source>A sun on the horizon puts nothing on level ground. Its strength above the air is calculated from Bright sunlight.</source>
        <translation>地平線上の太陽は水平な地面を照らしません。大気圏外での強さは「明るい日光」から計算しています。</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>オフィス</translation>
    </message>
    <message>
        <source>Supermarket</source>
        <translation>スーパーマーケット</translation>
    </message>
    <message>
        <source>TV studio</source>
        <translation>テレビスタジオ</translation>
    </message>
    <message>
        <source>Dark overcast midday</source>
        <translation>暗い曇天の昼</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Typical overcast midday.</source>
        <translation>すべてスカイライトからの光です。曇天の値は出典により 10 倍異なります。「一般的な曇天の昼」も参照してください。</translation>
    </message>
    <message>
        <source>Typical overcast midday</source>
        <translation>一般的な曇天の昼</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Dark overcast midday.</source>
        <translation>すべてスカイライトからの光です。曇天の値は出典により 10 倍異なります。「暗い曇天の昼」も参照してください。</translation>
    </message>
    <message>
        <source>Shade under clear sky</source>
        <translation>晴天の日陰</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Another source says 6,000 lx.</source>
        <translation>すべてスカイライトからの光です。別の出典では 6,000 lx です。</translation>
    </message>
    <message>
        <source>Bright sunlight</source>
        <translation>明るい日光</translation>
    </message>
    <message>
        <source>The shade is the same source&apos;s figure for a clear sky; the elevation is Luxbench&apos;s choice.</source>
        <translation>日陰は同じ出典の晴天の値で、高度は Luxbench が選んだ値です。</translation>
    </message>
    <message>
        <source>Brightest sunlight, noon</source>
        <translation>最も明るい日光、正午</translation>
    </message>
    <message>
        <source>Sand or snow in sun</source>
        <translation>日なたの砂浜や雪</translation>
    </message>
    <message>
        <source>Full sun</source>
        <translation>快晴</translation>
    </message>
    <message>
        <source>Hazy sun</source>
        <translation>薄日</translation>
    </message>
    <message>
        <source>Cloudy bright</source>
        <translation>明るい曇り</translation>
    </message>
    <message>
        <source>Heavy overcast or open shade</source>
        <translation>厚い曇りや開けた日陰</translation>
    </message>
    <message>
        <source>At sunset</source>
        <translation>日没時</translation>
    </message>
    <message>
        <source>Just after sunset</source>
        <translation>日没直後</translation>
    </message>
    <message>
        <source>Neon signs</source>
        <translation>ネオンサイン</translation>
    </message>
    <message>
        <source>Stage or indoor sport</source>
        <translation>舞台や屋内スポーツ</translation>
    </message>
    <message>
        <source>Night street, shop windows</source>
        <translation>夜の通り、ショーウィンドウ</translation>
    </message>
    <message>
        <source>Home interior</source>
        <translation>住宅の室内</translation>
    </message>
    <message>
        <source>Night traffic</source>
        <translation>夜の往来</translation>
    </message>
    <message>
        <source>Candle-lit close-up</source>
        <translation>ろうそくの光での接写</translation>
    </message>
    <message>
        <source>Floodlit building</source>
        <translation>ライトアップされた建物</translation>
    </message>
    <message>
        <source>Full-moon landscape</source>
        <translation>満月の風景</translation>
    </message>
    <message>
        <source>Quarter-moon landscape</source>
        <translation>半月の風景</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>星明かり</translation>
    </message>
    <message>
        <source>Parking traffic lane</source>
        <translation>駐車場の車路</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>廊下</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>倉庫</translation>
    </message>
    <message>
        <source>Hospital ward</source>
        <translation>病室</translation>
    </message>
    <message>
        <source>Loading bay</source>
        <translation>荷さばき場</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>食堂</translation>
    </message>
    <message>
        <source>Washroom</source>
        <translation>洗面所</translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation>受付</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Looks like the 2011 value; the 2021 edition may say 500 lx.</source>
        <translation>2011 年版の値と思われます。2021 年版では 500 lx の可能性があります。</translation>
    </message>
    <message>
        <source>Meeting room</source>
        <translation>会議室</translation>
    </message>
    <message>
        <source>Working kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>実験室</translation>
    </message>
    <message>
        <source>Technical drawing</source>
        <translation>製図</translation>
    </message>
    <message>
        <source>Precision assembly</source>
        <translation>精密組立</translation>
    </message>
    <message>
        <source>Operating theatre, general</source>
        <translation>手術室、全般</translation>
    </message>
    <message>
        <source>Darkest sky</source>
        <translation>最も暗い空</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>夜空</translation>
    </message>
    <message>
        <source>London night sky</source>
        <translation>ロンドンの夜空</translation>
    </message>
    <message>
        <source>Deepest blue in one metered HDRI</source>
        <translation>実測した HDRI の最も濃い青</translation>
    </message>
    <message>
        <source>Average cloudy sky</source>
        <translation>平均的な曇り空</translation>
    </message>
    <message>
        <source>Moon disc</source>
        <translation>月面</translation>
    </message>
    <message>
        <source>Average clear sky</source>
        <translation>平均的な晴れた空</translation>
    </message>
    <message>
        <source>Sunlit white cloud</source>
        <translation>日の当たる白い雲</translation>
    </message>
    <message>
        <source>Fluorescent tube surface</source>
        <translation>蛍光管の表面</translation>
    </message>
    <message>
        <source>Low-pressure sodium lamp</source>
        <translation>低圧ナトリウムランプ</translation>
    </message>
    <message>
        <source>Frosted bulb</source>
        <translation>つや消し電球</translation>
    </message>
    <message>
        <source>Sun disc at horizon</source>
        <translation>地平線の太陽面</translation>
    </message>
    <message>
        <source>Bare filament</source>
        <translation>むき出しのフィラメント</translation>
    </message>
    <message>
        <source>Sun disc at noon</source>
        <translation>正午の太陽面</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>木炭</translation>
    </message>
    <message>
        <source>Tire</source>
        <translation>タイヤ</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>黒板</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>れんが</translation>
    </message>
    <message>
        <source>Gray Card</source>
        <translation>グレーカード</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>コンクリート</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Office Paper</source>
        <translation>コピー用紙</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Skin I</source>
        <translation>肌 I</translation>
    </message>
    <message>
        <source>Skin III</source>
        <translation>肌 III</translation>
    </message>
    <message>
        <source>Skin IV</source>
        <translation>肌 IV</translation>
    </message>
    <message>
        <source>Skin VI</source>
        <translation>肌 VI</translation>
    </message>
    <message>
        <source>Fresh asphalt</source>
        <translation>新しいアスファルト</translation>
    </message>
    <message>
        <source>Measured over the whole solar band, with infrared, which overstates foliage.</source>
        <translation>赤外線を含む太陽光の全帯域での測定値のため、草木は高めに出ます。</translation>
    </message>
    <message>
        <source>Worn asphalt</source>
        <translation>古いアスファルト</translation>
    </message>
    <message>
        <source>Bare soil</source>
        <translation>裸地</translation>
    </message>
    <message>
        <source>Green grass</source>
        <translation>緑の草</translation>
    </message>
    <message>
        <source>Desert sand</source>
        <translation>砂漠の砂</translation>
    </message>
    <message>
        <source>New concrete</source>
        <translation>新しいコンクリート</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>decorative</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>interior</source>
        <translation>屋内</translation>
    </message>
    <message>
        <source>exterior</source>
        <translation>屋外</translation>
    </message>
    <message>
        <source>moonless</source>
        <translation>闇夜</translation>
    </message>
    <message>
        <source>moonlit</source>
        <translation>月夜</translation>
    </message>
    <message>
        <source>low sun</source>
        <translation>低い太陽</translation>
    </message>
    <message>
        <source>cloudy</source>
        <translation>曇り</translation>
    </message>
    <message>
        <source>sunlit</source>
        <translation>晴れ</translation>
    </message>
    <message>
        <source>incandescent</source>
        <translation>白熱灯</translation>
    </message>
    <message>
        <source>fluorescent</source>
        <translation>蛍光灯</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>日陰</translation>
    </message>
    <message>
        <source>blue sky</source>
        <translation>青空</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>twilight</source>
        <translation>薄明</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>日没</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>曇天</translation>
    </message>
    <message>
        <source>Bedside lamp</source>
        <translation>ベッドサイドランプ</translation>
    </message>
    <message>
        <source>The Kelvin is that of the Household Light Bulb. A shade takes some of the light.</source>
        <translation>色温度は家庭用電球と同じです。シェードが光の一部を遮ります。</translation>
    </message>
    <message>
        <source>Table lamp</source>
        <translation>テーブルランプ</translation>
    </message>
    <message>
        <source>Ceiling lamp, small room</source>
        <translation>シーリングライト（小部屋）</translation>
    </message>
    <message>
        <source>TV, 55 inch</source>
        <translation>テレビ（55 インチ）</translation>
    </message>
    <message>
        <source>The Digital Display at the size of a 55 inch screen, showing white.</source>
        <translation>デジタルディスプレイを 55 インチの大きさにし、白を表示したものです。</translation>
    </message>
</context>
</TS>
