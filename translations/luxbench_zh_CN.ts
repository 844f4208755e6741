<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to copy.</source>
        <translation>没有可复制的内容。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>%1 for Unreal %2. %3</source>
        <translation>%1，用于 Unreal %2。%3</translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n 个光源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n 个体积</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n atmosphere(s)</source>
        <translation>
            <numerusform>%n 个大气</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n camera(s)</source>
        <translation>
            <numerusform>%n 台摄像机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n 个形状</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meter(s)</source>
        <translation>
            <numerusform>%n 个测光表</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. The scene is unchanged.</source>
        <translation>未粘贴任何内容。场景未更改。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Added %2 from its %1 category, over the middle of the work plane.</source>
        <translation>已根据 %1 类别在工作面中央上方添加 %2。</translation>
    </message>
    <message>
        <source>Pasted the %1 category onto %2.</source>
        <translation>已将 %1 类别粘贴到 %2。</translation>
    </message>
    <message>
        <source>To send it back, choose File &gt; Export with a preview, and the format Details category.</source>
        <translation>要发回，请选择 文件 &gt; 带预览导出，格式选细节分类。</translation>
    </message>
</context>
<context>
    <name>EditorLink</name>
    <message>
        <source>This is an example. To work on your level, press Pull first.</source>
        <translation>这是示例。要处理自己的关卡，请先按“拉取”。</translation>
    </message>
    <message>
        <source>The editor has another level open: %1.</source>
        <translation>编辑器打开的是另一个关卡：%1。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Three-point portrait</source>
        <translation>三点布光人像</translation>
    </message>
    <message>
        <source>Daylit room</source>
        <translation>日光房间</translation>
    </message>
    <message>
        <source>Stealth street</source>
        <translation>潜行街道</translation>
    </message>
    <message>
        <source>Exposure faults</source>
        <translation>曝光问题</translation>
    </message>
    <message>
        <source>Hotel room</source>
        <translation>酒店客房</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>未写入任何内容：%1 已存在。若要替换，请按完整名称选择它。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>无法保存。原有文件未被改动。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>Handle</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Move the opening</source>
        <translation>移动开口</translation>
    </message>
    <message>
        <source>Move the corner</source>
        <translation>移动拐点</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>From the next start</source>
        <translation>下次启动时生效</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
</context>
<context>
    <name>LevelSession</name>
    <message>
        <source>set here</source>
        <translation>在此设置</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Changes to send</source>
        <translation>要发送的更改</translation>
    </message>
    <message>
        <source>Before you send</source>
        <translation>发送之前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Send these</source>
        <translation>发送这些</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Leave the editor&apos;s values</source>
        <translation>保留编辑器的值</translation>
    </message>
    <message>
        <source>Overwrite with mine</source>
        <translation>用我的值覆盖</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>采用编辑器的值</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Check against my editor</source>
        <translation>与我的编辑器核对</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>复制此文本</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>这些值在此处和编辑器中都被改过。之前是你的值，之后是编辑器的值。</translation>
    </message>
</context>
<context>
    <name>LuxView</name>
    <message>
        <source>work plane</source>
        <translation>工作面</translation>
    </message>
</context>
<context>
    <name>ProfileActions</name>
    <message>
        <source>Could not read the profile. The scene is unchanged.</source>
        <translation>无法读取描述文件。场景未更改。</translation>
    </message>
    <message>
        <source>Load profile</source>
        <translation>加载描述文件</translation>
    </message>
    <message>
        <source>Added the point light %2, with the profile %1.</source>
        <translation>已添加点光源 %2，使用描述文件 %1。</translation>
    </message>
    <message>
        <source>Put the profile %1 on %2.</source>
        <translation>已将描述文件 %1 用于 %2。</translation>
    </message>
</context>
<context>
    <name>PropertyEditor</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>TextEncoding</name>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海文</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>&amp;Text encoding</source>
        <translation>文本编码(&amp;T)</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>UTF-16 文本已损坏或被截断</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million lines</source>
        <translation>行数超过 %1 百万的上限</translation>
    </message>
    <message>
        <source>this is binary data, not text</source>
        <translation>这是二进制数据，不是文本</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>大小超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot open it: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>cannot write it: it is not an ordinary file</source>
        <translation>无法写入：不是普通文件</translation>
    </message>
    <message>
        <source>cannot write it: it is read-only</source>
        <translation>无法写入：文件为只读</translation>
    </message>
    <message>
        <source>cannot write it: its folder is read-only</source>
        <translation>无法写入：所在文件夹为只读</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 超出范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3: write one of those</source>
        <translation>“%1”可能指 %2 或 %3，请写明其一</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This field cannot take &quot;%1&quot;</source>
        <translation>此字段不接受“%1”</translation>
    </message>
    <message>
        <source>Only Manual uses the camera</source>
        <translation>仅 Manual 使用摄像机</translation>
    </message>
    <message>
        <source>Manual ignores it</source>
        <translation>Manual 会忽略此项</translation>
    </message>
    <message>
        <source>Only Histogram uses it</source>
        <translation>仅 Histogram 使用此项</translation>
    </message>
    <message>
        <source>The physical camera is off</source>
        <translation>物理摄像机已关闭</translation>
    </message>
    <message>
        <source>Extended range is off</source>
        <translation>扩展范围已关闭</translation>
    </message>
    <message>
        <source>only a local light with inverse-square falloff has a unit</source>
        <translation>只有采用平方反比衰减的局部光源才有单位</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit</source>
        <translation>Unreal %1 没有 %2 单位</translation>
    </message>
    <message>
        <source>a light in Nits needs a source with a size</source>
        <translation>以 Nits 为单位的光源需要有尺寸的发光体</translation>
    </message>
    <message>
        <source>the number would be too large for the engine</source>
        <translation>该数值对引擎而言过大</translation>
    </message>
    <message>
        <source>no EV is as dark as 0 cd</source>
        <translation>没有哪个 EV 能暗到 0 cd</translation>
    </message>
    <message>
        <source>its brightness is in an IES asset</source>
        <translation>其亮度位于 IES 资产中</translation>
    </message>
    <message>
        <source>everything, from 5.0 and 5.2, which agree</source>
        <translation>全部内容，依据彼此一致的 5.0 和 5.2</translation>
    </message>
    <message>
        <source>the EV unit and its rect fault, the cone cap and Kelvin below 1900</source>
        <translation>EV 单位及其矩形光源缺陷、锥角上限和低于 1900 K 的色温</translation>
    </message>
    <message>
        <source>rect lights in EV, the cone cap and Kelvin below 1900</source>
        <translation>以 EV 为单位的矩形光源、锥角上限和低于 1900 K 的色温</translation>
    </message>
    <message>
        <source>rect lights in EV and Kelvin below 1900</source>
        <translation>以 EV 为单位的矩形光源和低于 1900 K 的色温</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known engine version: choose from %2 to %3</source>
        <translation>“%1”不是已知的引擎版本，请在 %2 到 %3 中选择</translation>
    </message>
    <message>
        <source>A component has no brush: attach it to a box component to bound it.</source>
        <translation>组件没有笔刷：请将其附加到盒体组件以限定范围。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 rows</source>
        <translation>行数超过 %1 的上限</translation>
    </message>
    <message>
        <source>a quotation mark opens here and never closes</source>
        <translation>此处的引号没有闭合</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>单元格数超过 %1 的上限</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; mean the same</source>
        <translation>“%1”列与“%2”列含义相同</translation>
    </message>
    <message>
        <source>Columns that were not read: %1.</source>
        <translation>未读取的列：%1。</translation>
    </message>
    <message>
        <source>the row has more cells than the header; a cell with the separator in it needs quotes</source>
        <translation>该行的单元格多于表头；含分隔符的单元格需加引号</translation>
    </message>
    <message>
        <source>Lines that are not lights were passed over: %1.</source>
        <translation>已跳过不是光源的行：%1。</translation>
    </message>
    <message>
        <source>The table has no lights.</source>
        <translation>表中没有光源。</translation>
    </message>
    <message>
        <source>a fixture table needs a header with an Intensity column and others, such as Label, Type, X, Y, Z and Units</source>
        <translation>灯具表的表头需要有 Intensity 列及其他列，如 Label、Type、X、Y、Z 和 Units</translation>
    </message>
    <message>
        <source>it cannot be given in &quot;%1&quot;</source>
        <translation>不能以“%1”给出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #FFD2A0</source>
        <translation>“%1”不是 #FFD2A0 这样的颜色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its choices</source>
        <translation>“%1”不在可选项中</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>不能为负</translation>
    </message>
    <message>
        <source>the row has no intensity</source>
        <translation>该行没有强度</translation>
    </message>
    <message>
        <source>a sun is in lux and a sky light has no unit, so &quot;%1&quot; does not fit</source>
        <translation>太阳以勒克斯为单位，天空光照没有单位，因此“%1”不适用</translation>
    </message>
    <message>
        <source>No unit is given, so the project&apos;s is assumed: %1.</source>
        <translation>未给出单位，假定为项目的单位：%1。</translation>
    </message>
    <message>
        <source>the unit must be unitless, cd, lm, ev or nits, not &quot;%1&quot;</source>
        <translation>单位必须是 unitless、cd、lm、ev 或 nits，不能是“%1”</translation>
    </message>
    <message>
        <source>an intensity may be negative only in EV</source>
        <translation>强度只有以 EV 为单位时才能为负</translation>
    </message>
    <message>
        <source>X, Y or Z is not given, and is taken as 0.</source>
        <translation>未给出 X、Y 或 Z，按 0 处理。</translation>
    </message>
    <message>
        <source>Left out: a fixture table holds only lights.</source>
        <translation>已略去：灯具表只包含光源。</translation>
    </message>
    <message>
        <source>Its profile&apos;s table is left out. Only a project file keeps that.</source>
        <translation>其描述文件的数据表已略去，只有项目文件能保留它。</translation>
    </message>
    <message>
        <source>A category has no label or position, so the actor stands at the origin.</source>
        <translation>类别不含标签和位置，因此 Actor 位于原点。</translation>
    </message>
    <message>
        <source>this category copy is not valid JSON; it may be cut off</source>
        <translation>复制的类别不是有效的 JSON，可能被截断</translation>
    </message>
    <message>
        <source>this category copy has a number that is too large</source>
        <translation>复制的类别中有过大的数值</translation>
    </message>
    <message>
        <source>entry %1 of &quot;Tagged&quot; is not a name and a value, both in quotes</source>
        <translation>“Tagged”的第 %1 项不是均带引号的名称和值</translation>
    </message>
    <message>
        <source>The editor&apos;s Transform is relative to what this is attached to, and Luxbench&apos;s is in the world.</source>
        <translation>编辑器的 Transform 相对于附加对象，而 Luxbench 使用世界坐标。</translation>
    </message>
    <message>
        <source>this is not a category copy</source>
        <translation>这不是复制的类别</translation>
    </message>
    <message>
        <source>this category holds nothing that bears on light or exposure</source>
        <translation>此类别没有与光照或曝光相关的内容</translation>
    </message>
    <message>
        <source>a Transform does not say what it belongs to: in the window, select that actor and paste it</source>
        <translation>Transform 未指明所属对象：请在窗口中选中该 Actor 后再粘贴</translation>
    </message>
    <message>
        <source>The editor takes back only a category with all of its own keys. Right-click the category&apos;s heading there, choose Copy, and paste it here first.</source>
        <translation>编辑器只接受键齐全的类别。请先在编辑器中右键点击类别标题，选择 Copy，再粘贴到这里。</translation>
    </message>
    <message>
        <source>A category belongs to one actor, and %1 have one: select one of them.</source>
        <translation>类别只属于一个 Actor，而现有 %1 个 Actor 带有类别：请选择其一。</translation>
    </message>
    <message>
        <source>The category has no Intensity Units: set them in the editor before you paste.</source>
        <translation>该类别没有 Intensity Units：粘贴前请先在编辑器中设置。</translation>
    </message>
    <message>
        <source>A pasted value counts only once its override box is ticked: check the boxes.</source>
        <translation>粘贴的值只有勾选重载框后才生效：请检查这些复选框。</translation>
    </message>
    <message>
        <source>The copy does not say which override boxes are ticked. Values that are not at their default were taken as ticked (inferred).</source>
        <translation>复制的内容未说明勾选了哪些重载框。非默认值已视为勾选（推断）。</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of bufferViews[%1]</source>
        <translation>访问器超出了 bufferViews[%1] 的末尾</translation>
    </message>
    <message>
        <source>bufferViews[%1] holds a number that is not finite</source>
        <translation>bufferViews[%1] 含有非有限数值</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches past the end of its buffer</source>
        <translation>bufferViews[%1] 超出了其缓冲区的末尾</translation>
    </message>
    <message>
        <source>%1 is not a component type</source>
        <translation>%1 不是分量类型</translation>
    </message>
    <message>
        <source>a sparse accessor changes an element that it does not have</source>
        <translation>稀疏访问器修改了不存在的元素</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type or count</source>
        <translation>accessors[%1] 的类型或数量有误</translation>
    </message>
    <message>
        <source>the GLB file is damaged or cut off</source>
        <translation>GLB 文件已损坏或被截断</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and this is version %1</source>
        <translation>只能读取 glTF 2，而此文件的版本为 %1</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and asset.version does not say 2.0</source>
        <translation>只能读取 glTF 2，而 asset.version 不是 2.0</translation>
    </message>
    <message>
        <source>its JSON is damaged or cut off</source>
        <translation>其 JSON 已损坏或被截断</translation>
    </message>
    <message>
        <source>a buffer should have %1 bytes, but has %2</source>
        <translation>缓冲区应有 %1 字节，实际为 %2</translation>
    </message>
    <message>
        <source>its buffers are too large</source>
        <translation>其缓冲区过大</translation>
    </message>
    <message>
        <source>a light&apos;s %1 is not a number</source>
        <translation>光源的 %1 不是数字</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>不是有效的 glTF：%1</translation>
    </message>
    <message>
        <source>it refers to %1[%2], which is not there</source>
        <translation>引用了不存在的 %1[%2]</translation>
    </message>
    <message>
        <source>its transform has too few or too many numbers, or absurd ones</source>
        <translation>其变换的数值过少、过多或不合理</translation>
    </message>
    <message>
        <source>its lists of instances differ in length, or are too long</source>
        <translation>其实例列表长度不一或过长</translation>
    </message>
    <message>
        <source>a light&apos;s type must be point, spot or directional</source>
        <translation>光源类型必须是 point、spot 或 directional</translation>
    </message>
    <message>
        <source>its light&apos;s intensity, range or colour is out of range</source>
        <translation>其光源的强度、范围或颜色超出范围</translation>
    </message>
    <message>
        <source>its camera&apos;s yfov or aspectRatio is out of range</source>
        <translation>其摄像机的 yfov 或 aspectRatio 超出范围</translation>
    </message>
    <message>
        <source>it has two parents, or is its own ancestor</source>
        <translation>它有两个父项，或是自身的祖先</translation>
    </message>
    <message>
        <source>nodes[%1]: %2</source>
        <translation>nodes[%1]：%2</translation>
    </message>
    <message>
        <source>Its range became its radius. Unreal fades sooner than glTF suggests: at 80% of the range it keeps 35%, not 59%.</source>
        <translation>其范围已转为半径。Unreal 比 glTF 建议的衰减得更早：在范围的 80% 处保留 35%，而非 59%。</translation>
    </message>
    <message>
        <source>An orthographic camera is left out.</source>
        <translation>正交摄像机已略去。</translation>
    </message>
    <message>
        <source>It is skinned, and is placed unposed.</source>
        <translation>它带有蒙皮，按无姿势状态放置。</translation>
    </message>
    <message>
        <source>It holds %1 scenes. Only the default one is read.</source>
        <translation>其中有 %1 个场景，只读取默认场景。</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux. Blender writes those only in its Standard lighting mode; Unitless is 683 times lower.</source>
        <translation>强度按坎德拉和勒克斯读取。Blender 仅在 Standard 光照模式下写出这些单位；Unitless 模式的数值为其 1/683。</translation>
    </message>
    <message>
        <source>a vertex is too far away to be real</source>
        <translation>某个顶点远得不合理</translation>
    </message>
    <message>
        <source>a triangle uses vertex %1 of %2</source>
        <translation>某个三角形使用了顶点 %1，而顶点共 %2 个</translation>
    </message>
    <message>
        <source>it has more than %1 million vertices and triangles</source>
        <translation>顶点和三角形超过 %1 百万个</translation>
    </message>
    <message>
        <source>Its colour is in a texture, which is not read. The default albedo applies.</source>
        <translation>其颜色位于纹理中，未被读取。将使用默认反照率。</translation>
    </message>
    <message>
        <source>Its emission is in a texture, which is not read. It gives no light.</source>
        <translation>其自发光位于纹理中，未被读取。它不会发光。</translation>
    </message>
    <message>
        <source>It is mostly clear, so it casts no shadow.</source>
        <translation>它基本透明，因此不投射阴影。</translation>
    </message>
    <message>
        <source>Its morph targets are not applied.</source>
        <translation>未应用其变形目标。</translation>
    </message>
    <message>
        <source>Some or all of its mesh is left out: points, lines, and meshes compressed by Draco or meshopt cannot be used.</source>
        <translation>其网格体已部分或全部略去：无法使用点、线以及经 Draco 或 meshopt 压缩的网格体。</translation>
    </message>
    <message>
        <source>Left out: it is hidden, or its mesh is not known.</source>
        <translation>已略去：它已隐藏，或其网格体未知。</translation>
    </message>
    <message>
        <source>Left out: glTF has nothing like it.</source>
        <translation>已略去：glTF 中没有对应对象。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
    <message>
        <source>Left out: it gives nothing, or its position is not known.</source>
        <translation>已略去：它不发光，或位置未知。</translation>
    </message>
    <message>
        <source>Written with the lux and colour that get through the atmosphere.</source>
        <translation>已按穿过大气后的照度和颜色写出。</translation>
    </message>
    <message>
        <source>glTF has no area light. Written as a wide spot light with the peak and flux that Unreal renders, and no size or barn doors.</source>
        <translation>glTF 没有面光源。已写为宽角聚光源，峰值和光通量与 Unreal 的渲染一致，不含尺寸和挡光板。</translation>
    </message>
    <message>
        <source>Its source size is lost.</source>
        <translation>其发光体尺寸会丢失。</translation>
    </message>
    <message>
        <source>A glTF camera has no exposure settings.</source>
        <translation>glTF 摄像机没有曝光设置。</translation>
    </message>
    <message>
        <source>Cast Shadow and lighting channels are lost.</source>
        <translation>Cast Shadow 和光照通道会丢失。</translation>
    </message>
    <message>
        <source>The picture could not be encoded as EXR</source>
        <translation>无法将图像编码为 EXR</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG</source>
        <translation>无法将图像编码为 PNG</translation>
    </message>
    <message>
        <source>The working colour space is %1, but Luxbench computes in sRGB, so tinted lights will differ.</source>
        <translation>工作色彩空间为 %1，但 Luxbench 按 sRGB 计算，因此有色光源会有差异。</translation>
    </message>
    <message>
        <source>this is not an ini file: it has no [section]</source>
        <translation>这不是 ini 文件：没有 [section]</translation>
    </message>
    <message>
        <source>the engine&apos;s default</source>
        <translation>引擎默认值</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>its angles and symmetry call for %1 intensities, but it has %2</source>
        <translation>按其角度和对称性应有 %1 个光强值，实际为 %2 个</translation>
    </message>
    <message>
        <source>It lists %1 sets of lamps. The first is used.</source>
        <translation>其中列有 %1 组灯，使用第一组。</translation>
    </message>
    <message>
        <source>It was measured at a tilt of %1°, which is not applied.</source>
        <translation>它是在倾斜 %1° 时测量的，该倾角未被应用。</translation>
    </message>
    <message>
        <source>It is EULUMDAT. Unreal imports only IES.</source>
        <translation>这是 EULUMDAT 文件。Unreal 只能导入 IES。</translation>
    </message>
    <message>
        <source>the lamps&apos; flux must be above 0</source>
        <translation>灯的光通量必须大于 0</translation>
    </message>
    <message>
        <source>the conversion factor must be above 0</source>
        <translation>换算系数必须大于 0</translation>
    </message>
    <message>
        <source>the file ends before its table does</source>
        <translation>文件在数据表结束前就已终止</translation>
    </message>
    <message>
        <source>the symmetry</source>
        <translation>对称性</translation>
    </message>
    <message>
        <source>the number of C-planes</source>
        <translation>C 平面数</translation>
    </message>
    <message>
        <source>the number of vertical angles</source>
        <translation>垂直角数量</translation>
    </message>
    <message>
        <source>the number of lamp sets</source>
        <translation>灯组数</translation>
    </message>
    <message>
        <source>the symmetry must be 0 to 4</source>
        <translation>对称性必须为 0 到 4</translation>
    </message>
    <message>
        <source>the number of tilt angles</source>
        <translation>倾角数量</translation>
    </message>
    <message>
        <source>the number of horizontal angles</source>
        <translation>水平角数量</translation>
    </message>
    <message>
        <source>Commas separate its numbers. Unreal splits only at spaces, and misreads the table without a warning.</source>
        <translation>其数值以逗号分隔。Unreal 只按空格拆分，会误读数据表且不发出警告。</translation>
    </message>
    <message>
        <source>It has decimal commas, which Unreal misreads without a warning.</source>
        <translation>它以逗号作小数点，Unreal 会误读且不发出警告。</translation>
    </message>
    <message>
        <source>its commas fit the table neither as separators nor as decimal signs</source>
        <translation>其逗号无论作为分隔符还是小数点都与数据表不符</translation>
    </message>
    <message>
        <source>Its tilt factors are not applied.</source>
        <translation>未应用其倾斜系数。</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot;. Unreal refuses any such line but exactly &quot;TILT=NONE&quot;.</source>
        <translation>其中有“%1”。该行只要不完全是“TILT=NONE”，Unreal 就会拒绝。</translation>
    </message>
    <message>
        <source>TILT is its first line, which Unreal passes over, so it would be refused (inferred).</source>
        <translation>TILT 位于首行，而 Unreal 会跳过首行，因此会被拒绝（推断）。</translation>
    </message>
    <message>
        <source>Its ballast factor of %1 is not applied, here or in Unreal.</source>
        <translation>其镇流器系数 %1 在此处和 Unreal 中都不会应用。</translation>
    </message>
    <message>
        <source>Its lamp count is under 1, which Unreal refuses.</source>
        <translation>其灯数小于 1，Unreal 会拒绝。</translation>
    </message>
    <message>
        <source>From line %1 it has more numbers than its counts call for. They are ignored: check the diagram against the maker&apos;s.</source>
        <translation>从第 %1 行起，数值多于声明的数量，已被忽略：请将配光图与厂商的核对。</translation>
    </message>
    <message>
        <source>It goes on after its table, which Unreal refuses.</source>
        <translation>数据表之后仍有内容，Unreal 会拒绝。</translation>
    </message>
    <message>
        <source>horizontal angles from %1° to %2° fit no symmetry of type C</source>
        <translation>水平角 %1° 到 %2° 不符合 C 型的任何对称性</translation>
    </message>
    <message>
        <source>Its horizontal angles run from %1° to %2°, which is not a range that Unreal is known to unfold. It may misread them (inferred).</source>
        <translation>其水平角为 %1° 到 %2°，不属于已知 Unreal 能展开的范围，可能被误读（推断）。</translation>
    </message>
    <message>
        <source>It covers %1° to %2° and has light at the edge. Unreal repeats that light beyond it, which adds %3 lm (%4%).</source>
        <translation>它覆盖 %1° 到 %2°，且边缘有光。Unreal 会在范围外重复这部分光，从而多出 %3 lm（%4%）。</translation>
    </message>
    <message>
        <source>types A and B need at least two horizontal angles</source>
        <translation>A 型和 B 型至少需要两个水平角</translation>
    </message>
    <message>
        <source>It is type B. Unreal reads it as type C, and so gets its shape wrong.</source>
        <translation>这是 B 型。Unreal 会按 C 型读取，因此形状有误。</translation>
    </message>
    <message>
        <source>It has light at the edge of its angles. Unreal repeats that light beyond them.</source>
        <translation>其角度范围的边缘有光。Unreal 会在范围外重复这部分光。</translation>
    </message>
    <message>
        <source>the photometric type must be 1 (C), 2 (B) or 3 (A), not %1</source>
        <translation>光度类型必须是 1 (C)、2 (B) 或 3 (A)，不能是 %1</translation>
    </message>
    <message>
        <source>the candela multiplier must be above 0</source>
        <translation>坎德拉乘数必须大于 0</translation>
    </message>
    <message>
        <source>it has no TILT= line, which every IES file needs</source>
        <translation>缺少 IES 文件必需的 TILT= 行</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself</source>
        <translation>这是 Git LFS 指针，不是文件本身</translation>
    </message>
    <message>
        <source>this is neither an IES nor an EULUMDAT file</source>
        <translation>这既不是 IES 文件，也不是 EULUMDAT 文件</translation>
    </message>
    <message>
        <source>it gives no light: every intensity is 0</source>
        <translation>它不发光：所有光强均为 0</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, in which Unreal would find no TILT line (inferred).</source>
        <translation>它以 UTF-16 保存，Unreal 将找不到 TILT 行（推断）。</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .ies</source>
        <translation>无法写出此格式：名称必须以 .ies 结尾</translation>
    </message>
    <message>
        <source>the angles must rise, but %1° follows %2°</source>
        <translation>角度必须递增，但 %2° 之后是 %1°</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1不能为 %2</translation>
    </message>
    <message>
        <source>the angle %1° is outside %2° to %3°</source>
        <translation>角度 %1° 不在 %2° 到 %3° 之内</translation>
    </message>
    <message>
        <source>it needs at least two vertical angles</source>
        <translation>至少需要两个垂直角</translation>
    </message>
    <message>
        <source>its intensities are too large to be real</source>
        <translation>其光强大得不合理</translation>
    </message>
    <message>
        <source>An angle is listed twice. Its first values are used.</source>
        <translation>有角度重复出现，使用其第一组值。</translation>
    </message>
    <message>
        <source>Negative intensities, as on line %1, are counted as 0.</source>
        <translation>负的光强（如第 %1 行）按 0 计。</translation>
    </message>
    <message>
        <source>%1 – No range is given, so the radius is one that keeps 99.9% of the light out to %2 m. That is costly to render: size it before shipping.</source>
        <translation>%1 – 未给出范围，因此所取半径可在 %2 m 内保留 99.9% 的光。这样渲染开销很大：请在发布前调整。</translation>
    </message>
    <message>
        <source>the project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range on (%3).</source>
        <translation>Unreal %1（%2），扩展范围开启（%3）。</translation>
    </message>
    <message>
        <source>Unreal %1 (%2), extended range off (%3).</source>
        <translation>Unreal %1（%2），扩展范围关闭（%3）。</translation>
    </message>
    <message>
        <source>its package holds no such class</source>
        <translation>其包中没有该类</translation>
    </message>
    <message>
        <source>a size or an offset points past the end of its data</source>
        <translation>某个大小或偏移超出了数据末尾</translation>
    </message>
    <message>
        <source>it counts %1 entries, more than there is room for</source>
        <translation>它声明有 %1 个条目，超出了可容纳的数量</translation>
    </message>
    <message>
        <source>a name or a string in it is not text</source>
        <translation>其中某个名称或字符串不是文本</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>已损坏：%1</translation>
    </message>
    <message>
        <source>it refers to a name that is not in its table</source>
        <translation>引用了表中没有的名称</translation>
    </message>
    <message>
        <source>it refers to an object that is not in its tables</source>
        <translation>引用了表中没有的对象</translation>
    </message>
    <message>
        <source>it refers to a path that is not in its table</source>
        <translation>引用了表中没有的路径</translation>
    </message>
    <message>
        <source>it is a cooked package; only the editor&apos;s own, in the project&apos;s Content folder, can be read</source>
        <translation>这是已烘焙的包；只能读取项目 Content 文件夹中编辑器自己的包</translation>
    </message>
    <message>
        <source>a name in it is longer than any that the engine allows</source>
        <translation>其中某个名称超过了引擎允许的长度</translation>
    </message>
    <message>
        <source>its objects overlap</source>
        <translation>其对象相互重叠</translation>
    </message>
    <message>
        <source>its objects are inside each other in a circle</source>
        <translation>其对象循环嵌套</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>这是 Git LFS 指针，不是文件本身；请运行“git lfs pull”</translation>
    </message>
    <message>
        <source>it is damaged: it is empty</source>
        <translation>已损坏：内容为空</translation>
    </message>
    <message>
        <source>it is not an editor package: it is damaged, or cooked into a game&apos;s own format</source>
        <translation>这不是编辑器的包：它已损坏，或已烘焙为游戏自有格式</translation>
    </message>
    <message>
        <source>its structs are nested more than %1 deep</source>
        <translation>其结构体嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the value of %1 does not fit its type</source>
        <translation>%1 的值与其类型不符</translation>
    </message>
    <message>
        <source>it repeats its names far more than any real package does</source>
        <translation>其名称的重复次数远超任何真实的包</translation>
    </message>
    <message>
        <source>the header needs all of nx, ny and nz, or none</source>
        <translation>表头中的 nx、ny 和 nz 必须全有或全无</translation>
    </message>
    <message>
        <source>the header has no column called %1</source>
        <translation>表头中没有名为 %1 的列</translation>
    </message>
    <message>
        <source>the normal has no direction</source>
        <translation>法线没有方向</translation>
    </message>
    <message>
        <source>expected %1, but the row has %2 values</source>
        <translation>应为 %1，但该行有 %2 个值</translation>
    </message>
    <message>
        <source>it has no rows of %1</source>
        <translation>没有 %1 的数据行</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 的数字</translation>
    </message>
    <message>
        <source>expected point, spot, panel or tube</source>
        <translation>应为 point、spot、panel 或 tube</translation>
    </message>
    <message>
        <source>expected whole numbers from 0 to 255</source>
        <translation>应为 0 到 255 的整数</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <translation>没有这个键</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench presets file</source>
        <translation>这是 JSON，但不是 Luxbench 预设文件</translation>
    </message>
    <message>
        <source>this Luxbench reads presets of version %1 only</source>
        <translation>此 Luxbench 只能读取版本 %1 的预设</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>this is not valid JSON near &quot;%1&quot;</source>
        <translation>“%1”附近不是有效的 JSON</translation>
    </message>
    <message>
        <source>blocks are nested more than %1 deep</source>
        <translation>块嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>应为对象</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>the number is out of range</source>
        <translation>数值超出范围</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为带引号的文本</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>应为 %1 个数字</translation>
    </message>
    <message>
        <source>a polygon needs at least three corners</source>
        <translation>多边形至少需要三个顶点</translation>
    </message>
    <message>
        <source>a brush needs polygons</source>
        <translation>笔刷需要多边形</translation>
    </message>
    <message>
        <source>expected the lines of one actor</source>
        <translation>应为单个 Actor 的文本行</translation>
    </message>
    <message>
        <source>a %1 has no property &quot;%2&quot;</source>
        <translation>%1 没有属性“%2”</translation>
    </message>
    <message>
        <source>expected +x, +y, -x or -y</source>
        <translation>应为 +x、+y、-x 或 -y</translation>
    </message>
    <message>
        <source>a %1 has none</source>
        <translation>%1 没有此项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of actor</source>
        <translation>“%1”不是 Actor 的种类</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that fits here</source>
        <translation>“%1”不是此处可用的数字</translation>
    </message>
    <message>
        <source>expected numbers in threes</source>
        <translation>应为三个一组的数字</translation>
    </message>
    <message>
        <source>there is no vertex %1</source>
        <translation>没有顶点 %1</translation>
    </message>
    <message>
        <source>expected two or more rising angles from 0 to %1</source>
        <translation>应为 0 到 %1 之间至少两个递增的角度</translation>
    </message>
    <message>
        <source>they must go right round, from 0 to 360</source>
        <translation>必须从 0 到 360 绕满一周</translation>
    </message>
    <message>
        <source>expected some light, and no negative number</source>
        <translation>应有光，且不含负数</translation>
    </message>
    <message>
        <source>the file has none with the number %1</source>
        <translation>文件中没有编号为 %1 的项</translation>
    </message>
    <message>
        <source>this is JSON, but not a Luxbench project</source>
        <translation>这是 JSON，但不是 Luxbench 项目</translation>
    </message>
    <message>
        <source>the file has format %1, from a newer Luxbench; this one reads up to format %2. Update Luxbench to open it</source>
        <translation>该文件为格式 %1，来自较新的 Luxbench；此版本最高可读取格式 %2。请更新 Luxbench 后再打开</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>不存在格式 %1</translation>
    </message>
    <message>
        <source>it must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>no actor has the id %1</source>
        <translation>没有 ID 为 %1 的 Actor</translation>
    </message>
    <message>
        <source>The script cannot send its profile: import the IES file and assign it.</source>
        <translation>脚本无法发送其描述文件：请导入 IES 文件并指定给它。</translation>
    </message>
    <message>
        <source>Left out: it was copied without its actor, so no script can find it. Copy it back as a component.</source>
        <translation>已略去：复制时不含其 Actor，脚本无法找到它。请将其作为组件复制回去。</translation>
    </message>
    <message>
        <source>It is spawned as the box around its brush. T3D keeps the shape.</source>
        <translation>它将生成为包围其笔刷的盒体。T3D 可保留形状。</translation>
    </message>
    <message>
        <source>Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new).</source>
        <translation>读取 Actor 后没有任何更改，因此脚本不执行任何操作。若要在其他关卡中生成它们，请以新 Actor 方式导出 Python（--format python-new）。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>值的数量超过 %1 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 actors</source>
        <translation>Actor 数量超过 %1 的上限</translation>
    </message>
    <message>
        <source>it would not open again (%1)</source>
        <translation>保存后将无法再打开（%1）</translation>
    </message>
    <message>
        <source>Import it in Blender, Unity or Godot.</source>
        <translation>可导入 Blender、Unity 或 Godot。</translation>
    </message>
    <message>
        <source>T3D, as new actors</source>
        <translation>T3D，新建 Actor</translation>
    </message>
    <message>
        <source>Press Ctrl+V in the level viewport. It adds new actors, and updates none.</source>
        <translation>在关卡视口中按 Ctrl+V。只添加新 Actor，不更新现有的。</translation>
    </message>
    <message>
        <source>Python, update in place</source>
        <translation>Python，原位更新</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It sets only what changed, and spawns what is new.</source>
        <translation>保存后通过 Tools &gt; Execute Python Script 运行。只设置更改的内容，并生成新增的对象。</translation>
    </message>
    <message>
        <source>Python, as new actors</source>
        <translation>Python，新建 Actor</translation>
    </message>
    <message>
        <source>Save it, and run it with Tools &gt; Execute Python Script. It spawns every actor.</source>
        <translation>保存后通过 Tools &gt; Execute Python Script 运行。将生成所有 Actor。</translation>
    </message>
    <message>
        <source>C++ constructor</source>
        <translation>C++ 构造函数</translation>
    </message>
    <message>
        <source>Paste it into an actor&apos;s constructor. Positions become relative to its root.</source>
        <translation>粘贴到 Actor 的构造函数中。位置将变为相对于其根组件。</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Press Ctrl+V in a Blueprint&apos;s Components panel. Positions become relative to its root.</source>
        <translation>在蓝图的 Components 面板中按 Ctrl+V。位置将变为相对于其根组件。</translation>
    </message>
    <message>
        <source>Details category</source>
        <translation>细节类别</translation>
    </message>
    <message>
        <source>Right-click the same category&apos;s heading in the Details panel, and choose Paste (5.3 and later).</source>
        <translation>在 Details 面板中右键点击同一类别的标题，选择 Paste（5.3 及更高版本）。</translation>
    </message>
    <message>
        <source>Fixture table</source>
        <translation>灯具表</translation>
    </message>
    <message>
        <source>One light a row. It opens in a spreadsheet, and here again.</source>
        <translation>每行一个光源。可用电子表格打开，也可在此重新打开。</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF 二进制</translation>
    </message>
    <message>
        <source>Luxbench project</source>
        <translation>Luxbench 项目</translation>
    </message>
    <message>
        <source>Holds everything, with the project&apos;s settings.</source>
        <translation>包含全部内容及项目设置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>cannot write this format: the name must end in .luxbench or .t3d, or in one of %1</source>
        <translation>无法写出此格式：名称必须以 .luxbench、.t3d 或 %1 之一结尾</translation>
    </message>
    <message>
        <source>for this format the name must end in %1</source>
        <translation>此格式的名称必须以 %1 结尾</translation>
    </message>
    <message>
        <source>Relabelled: the editor cannot take double quotes, line breaks, &quot;None&quot; or an empty label.</source>
        <translation>已更改标签：编辑器不接受双引号、换行、“None”或空标签。</translation>
    </message>
    <message>
        <source>a quote is not closed; the text may be cut off</source>
        <translation>引号未闭合；文本可能被截断</translation>
    </message>
    <message>
        <source>a bracket is not closed; the text may be cut off</source>
        <translation>括号未闭合；文本可能被截断</translation>
    </message>
    <message>
        <source>a { is not closed</source>
        <translation>{ 未闭合</translation>
    </message>
    <message>
        <source>&quot;End %1&quot; has no Begin; the start of the text may be cut off</source>
        <translation>“End %1”没有对应的 Begin；文本开头可能被截断</translation>
    </message>
    <message>
        <source>found &quot;End %1&quot;, but &quot;Begin %2&quot; on line %3 is still open</source>
        <translation>遇到“End %1”，但第 %3 行的“Begin %2”尚未结束</translation>
    </message>
    <message>
        <source>the text is cut off: &quot;Begin %1&quot; on line %2 has no End</source>
        <translation>文本被截断：第 %2 行的“Begin %1”没有 End</translation>
    </message>
    <message>
        <source>Lines that are not T3D have no effect: %1.</source>
        <translation>不是 T3D 的行不起作用：%1。</translation>
    </message>
    <message>
        <source>this is not T3D: it is empty</source>
        <translation>这不是 T3D：内容为空</translation>
    </message>
    <message>
        <source>this is not T3D: expected &quot;Begin Map&quot; or &quot;Begin Actor&quot;, found &quot;%1&quot;</source>
        <translation>这不是 T3D：应为“Begin Map”或“Begin Actor”，实际为“%1”</translation>
    </message>
    <message>
        <source>Left out, as it could not be read: %1.</source>
        <translation>因无法读取而略去：%1。</translation>
    </message>
    <message>
        <source>Skipped %1. Only lights, atmospheres, post-process settings, cameras and meshes are read.</source>
        <translation>已跳过 %1。只读取光源、大气、后期处理设置、摄像机和网格体。</translation>
    </message>
    <message>
        <source>Settings made in its Blueprint or C++ class were not read; the defaults are assumed.</source>
        <translation>未读取其蓝图或 C++ 类中的设置；假定为默认值。</translation>
    </message>
    <message>
        <source>Bounded, but no brush was found for it, so it is applied nowhere.</source>
        <translation>它是有界的，但未找到其笔刷，因此不作用于任何位置。</translation>
    </message>
    <message>
        <source>Hangs on a mesh&apos;s socket, which was not read, so it is placed at that mesh&apos;s origin.</source>
        <translation>它挂在网格体的插槽上，而插槽未被读取，因此放在该网格体的原点。</translation>
    </message>
    <message>
        <source>It keeps the old EV maths, which a new light cannot. Converted to Candelas at equal brightness.</source>
        <translation>它沿用旧的 EV 算法，而新光源无法沿用。已按相同亮度转换为 Candelas。</translation>
    </message>
    <message>
        <source>it needs three numbers</source>
        <translation>需要三个数字</translation>
    </message>
    <message>
        <source>%1 – Its component is named %2, so Unreal would not apply its values. They were read, and are exported under %3.</source>
        <translation>%1 – 其组件名为 %2，因此 Unreal 不会应用其值。这些值已读取，并以 %3 为名导出。</translation>
    </message>
    <message>
        <source>the components are attached in a circle</source>
        <translation>组件循环附加</translation>
    </message>
    <message>
        <source>Unreal %1 miscalculates a rect light in %2. Converted to Candelas, at the brightness that it has there.</source>
        <translation>Unreal %1 会算错以 %2 为单位的矩形光源。已按它在该版本中的亮度转换为 Candelas。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. Converted to Candelas at equal brightness.</source>
        <translation>Unreal %1 没有 %2 单位。已按相同亮度转换为 Candelas。</translation>
    </message>
    <message>
        <source>Left out: Unreal has no meters, paths or zones.</source>
        <translation>已略去：Unreal 没有测光表、路径或区域。</translation>
    </message>
    <message>
        <source>Left out: Luxbench reads scene captures, but does not write them.</source>
        <translation>已略去：Luxbench 能读取场景捕获，但不会写出。</translation>
    </message>
    <message>
        <source>Left out: a mesh or camera that is a component of another actor would paste as a loose copy.</source>
        <translation>已略去：作为其他 Actor 组件的网格体或摄像机，粘贴后会成为独立副本。</translation>
    </message>
    <message>
        <source>Left out: its mesh is not an asset in the Unreal project.</source>
        <translation>已略去：其网格体不是 Unreal 项目中的资产。</translation>
    </message>
    <message>
        <source>Left out: its intensity or unit is unknown, and a guess would paste as fact.</source>
        <translation>已略去：其强度或单位未知，猜测值粘贴后会被当作事实。</translation>
    </message>
    <message>
        <source>Was a component of another actor, and pastes as an actor of its own.</source>
        <translation>原为其他 Actor 的组件，粘贴后将成为独立的 Actor。</translation>
    </message>
    <message>
        <source>Its unknown values paste as the engine&apos;s defaults.</source>
        <translation>其未知值将粘贴为引擎默认值。</translation>
    </message>
    <message>
        <source>Its IES profile does not go with it: import the IES file into Unreal, and choose it as the light&apos;s IES Texture.</source>
        <translation>其 IES 描述文件不会随之带走：请将 IES 文件导入 Unreal，并选作光源的 IES Texture。</translation>
    </message>
    <message>
        <source>Pastes as cubes. Its albedo and glow need materials in Unreal.</source>
        <translation>将粘贴为立方体。其反照率和自发光在 Unreal 中需要材质。</translation>
    </message>
    <message>
        <source>Pastes with no mesh unless the project has %1.</source>
        <translation>若项目中没有 %1，粘贴后将没有网格体。</translation>
    </message>
    <message>
        <source>Its albedo and glow do not go with it: they need a material in Unreal.</source>
        <translation>其反照率和自发光不会随之带走：在 Unreal 中需要材质。</translation>
    </message>
    <message>
        <source>the &quot;=&quot; is missing</source>
        <translation>缺少“=”</translation>
    </message>
    <message>
        <source>Line %1: %2 has an exponent. It was read in full; Unreal would stop at the &quot;e&quot;.</source>
        <translation>第 %1 行：%2 带有指数。此处已完整读取；Unreal 读到“e”就会停止。</translation>
    </message>
    <message>
        <source>%1; Unreal needs a decimal point and no separators</source>
        <translation>%1；Unreal 要求使用小数点且不带分隔符</translation>
    </message>
    <message>
        <source>it has no member &quot;%1&quot;</source>
        <translation>没有成员“%1”</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 0 to 255</source>
        <translation>%1 不是 0 到 255 的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither True nor False</source>
        <translation>“%1”既不是 True 也不是 False</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list in brackets</source>
        <translation>“%1”不是带括号的列表</translation>
    </message>
    <message>
        <source>its brackets do not match</source>
        <translation>括号不匹配</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not Name=Value; Unreal needs a decimal point, not a comma</source>
        <translation>“%1”不是 Name=Value 形式；Unreal 要求使用小数点而非逗号</translation>
    </message>
    <message>
        <source>Lacks its Blueprint&apos;s light %1, which is left out. Either its construction script removes it, or the actor was saved before it was added.</source>
        <translation>缺少其蓝图中的光源 %1，已略去。可能是构造脚本将其移除，或 Actor 在添加该光源前就已保存。</translation>
    </message>
    <message>
        <source>This Blueprint was not read, so what it sets is unknown: %1.</source>
        <translation>未读取此蓝图，因此其设置未知：%1。</translation>
    </message>
    <message>
        <source>it is only a redirector: the asset has moved to %1</source>
        <translation>这只是重定向器：资产已移至 %1</translation>
    </message>
    <message>
        <source>this package holds neither a level nor an actor that is placed in one</source>
        <translation>此包中既没有关卡，也没有放置在关卡中的 Actor</translation>
    </message>
    <message>
        <source>reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>Keeps its actors in files of their own, but none was found in the project&apos;s __ExternalActors__ folder.</source>
        <translation>其 Actor 保存在各自的文件中，但在项目的 __ExternalActors__ 文件夹中一个也未找到。</translation>
    </message>
    <message>
        <source>it is inside itself</source>
        <translation>它包含了自身</translation>
    </message>
    <message>
        <source>too many levels or actors have been read already</source>
        <translation>已读取的关卡或 Actor 过多</translation>
    </message>
    <message>
        <source>its package holds no level</source>
        <translation>其包中没有关卡</translation>
    </message>
    <message>
        <source>This sublevel was left out: %1.</source>
        <translation>已略去此子关卡：%1。</translation>
    </message>
    <message>
        <source>Read as a streaming sublevel, whether or not the game loads it.</source>
        <translation>已作为流送子关卡读取，无论游戏是否加载它。</translation>
    </message>
    <message>
        <source>Left out %1.</source>
        <translation>已略去 %1。</translation>
    </message>
    <message>
        <source>Its place is unknown: it is attached to an actor that was not read.</source>
        <translation>其位置未知：它附加在未读取的 Actor 上。</translation>
    </message>
    <message>
        <source>its redirectors lead in a circle</source>
        <translation>其重定向器形成循环</translation>
    </message>
    <message>
        <source>no Unreal project was found around the file</source>
        <translation>在该文件周围未找到 Unreal 项目</translation>
    </message>
    <message>
        <source>it is not in this project&apos;s content</source>
        <translation>它不在此项目的内容中</translation>
    </message>
    <message>
        <source>its package is missing</source>
        <translation>缺少其包</translation>
    </message>
    <message>
        <source>This is from Unreal %1. Luxbench calculates as %2 does, the nearest version that it knows, so defaults and exposure may differ.</source>
        <translation>此内容来自 Unreal %1。Luxbench 按已知最接近的版本 %2 计算，因此默认值和曝光可能不同。</translation>
    </message>
    <message>
        <source>the packages, whose file version suggests %1</source>
        <translation>包，其文件版本表明是 %1</translation>
    </message>
    <message>
        <source>the packages, saved by %1</source>
        <translation>包，由 %1 保存</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>The project has no Config/DefaultEngine.ini, so the engine&apos;s defaults apply.</source>
        <translation>项目没有 Config/DefaultEngine.ini，因此使用引擎默认值。</translation>
    </message>
    <message>
        <source>its package gives no bounds</source>
        <translation>其包未给出边界</translation>
    </message>
    <message>
        <source>Taken to be the template&apos;s mesh of that name, unchecked: %1.</source>
        <translation>未经核对，视为模板中的同名网格体：%1。</translation>
    </message>
    <message>
        <source>it starts in none of its own levels, so choose one: %1</source>
        <translation>其启动关卡不是自己的关卡，请选择一个：%1</translation>
    </message>
    <message>
        <source>there is no level in its Content folder</source>
        <translation>其 Content 文件夹中没有关卡</translation>
    </message>
    <message>
        <source>it has no level &quot;%1&quot;; it has %2</source>
        <translation>没有关卡“%1”；现有 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2</source>
        <translation>“%1”可能是 %2 中的任一个</translation>
    </message>
    <message>
        <source>nothing lit in view</source>
        <translation>视野内无受光物</translation>
    </message>
    <message>
        <source>manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>held at Min</source>
        <translation>受限于 Min</translation>
    </message>
    <message>
        <source>held at Max</source>
        <translation>受限于 Max</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1, %2 stops darker than auto</source>
        <translation>%1，比自动暗 %2 档</translation>
    </message>
    <message>
        <source>%1, %2 stops brighter than auto</source>
        <translation>%1，比自动亮 %2 档</translation>
    </message>
    <message>
        <source>lit all the way</source>
        <translation>全程照亮</translation>
    </message>
    <message>
        <source>hidden all the way</source>
        <translation>全程隐蔽</translation>
    </message>
    <message>
        <source>lit until %1 cm</source>
        <translation>%1 cm 之前照亮</translation>
    </message>
    <message>
        <source>hidden until %1 cm</source>
        <translation>%1 cm 之前隐蔽</translation>
    </message>
    <message>
        <source>lit from %1 cm</source>
        <translation>%1 cm 起照亮</translation>
    </message>
    <message>
        <source>hidden from %1 cm</source>
        <translation>%1 cm 起隐蔽</translation>
    </message>
    <message>
        <source>lit from %1 to %2 cm</source>
        <translation>%1 到 %2 cm 照亮</translation>
    </message>
    <message>
        <source>hidden from %1 to %2 cm</source>
        <translation>%1 到 %2 cm 隐蔽</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>neither lit nor hidden anywhere</source>
        <translation>全程既未照亮也未隐蔽</translation>
    </message>
    <message>
        <source>mean %1 lx, min %2, max %3, uniformity %4</source>
        <translation>平均 %1 lx，最小 %2，最大 %3，均匀度 %4</translation>
    </message>
    <message>
        <source>Emissive surfaces</source>
        <translation>自发光表面</translation>
    </message>
    <message>
        <source>It reads the light that leaves surfaces, and the scene has no shapes.</source>
        <translation>它测量表面发出的光，而场景中没有形状。</translation>
    </message>
    <message>
        <source>Its hidden threshold is above its lit one, so the lit one is used for both.</source>
        <translation>其隐蔽阈值高于照亮阈值，因此两者都使用照亮阈值。</translation>
    </message>
    <message>
        <source>%1; no shapes, so a grey floor stands in</source>
        <translation>%1；没有形状，以灰色地面代替</translation>
    </message>
    <message>
        <source>Lights: %1 changed, %2 added, %3 removed.</source>
        <translation>光源：更改 %1，新增 %2，移除 %3。</translation>
    </message>
    <message>
        <source>%1 The most is %2 stops (%3).</source>
        <translation>%1 最大为 %2 档（%3）。</translation>
    </message>
    <message>
        <source>%1 Exposure moves the picture by up to %2 stops (%3).</source>
        <translation>%1 曝光使画面最多变化 %2 档（%3）。</translation>
    </message>
    <message>
        <source>%1 The exposure is the same.</source>
        <translation>%1 曝光不变。</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>%1, bias %2</source>
        <translation>%1，补偿 %2</translation>
    </message>
    <message>
        <source>White point (%1)</source>
        <translation>白点（%1）</translation>
    </message>
    <message>
        <source>Least white point (%1)</source>
        <translation>最低白点（%1）</translation>
    </message>
    <message>
        <source>Most white point (%1)</source>
        <translation>最高白点（%1）</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>at its edge</source>
        <translation>边缘处</translation>
    </message>
    <message>
        <source>in the open</source>
        <translation>体积之外</translation>
    </message>
    <message>
        <source>through it</source>
        <translation>透过它</translation>
    </message>
    <message>
        <source>%1 The picture still moves by up to %2 stops (%3).</source>
        <translation>%1 画面仍会最多变化 %2 档（%3）。</translation>
    </message>
    <message>
        <source>Unchanged: its intensity or unit sits in a Blueprint or C++ class that was not read.</source>
        <translation>未更改：其强度或单位位于未读取的蓝图或 C++ 类中。</translation>
    </message>
    <message>
        <source>Changed on the placed actor, which then no longer follows its Blueprint&apos;s intensity.</source>
        <translation>已在放置的 Actor 上更改，此后它不再跟随其蓝图的强度。</translation>
    </message>
    <message>
        <source>Exposure settings that its class makes, or sets in play, must be converted there.</source>
        <translation>由其类创建或在运行时设置的曝光设置，必须在类中转换。</translation>
    </message>
    <message>
        <source>It captures the atmosphere, which follows the sun, so its Intensity stays. Recapture it.</source>
        <translation>它捕获的大气跟随太阳变化，因此其 Intensity 不变。请重新捕获。</translation>
    </message>
    <message>
        <source>%1 Multiply it by %2 there.</source>
        <translation>%1 请在那里将其乘以 %2。</translation>
    </message>
    <message>
        <source>It captures the level. If you brighten the sky&apos;s material too, put its Intensity back.</source>
        <translation>它捕获的是关卡。如果也调亮了天空材质，请将其 Intensity 改回。</translation>
    </message>
    <message>
        <source>the factor must be from %1 to %2</source>
        <translation>倍数必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>Holds the defaults that no unbound volume ticks, moved by the same stops.</source>
        <translation>保存未被任何无界体积勾选的默认值，并移动相同档数。</translation>
    </message>
    <message>
        <source>Every light, sun and sky is multiplied by %1, and the exposure follows by %2 EV.</source>
        <translation>所有光源、太阳和天空都乘以 %1，曝光随之调整 %2 EV。</translation>
    </message>
    <message>
        <source>Emissive materials, sky materials, fog colours and lights that are spawned or animated in play must be multiplied by %1 too, and baked light rebuilt. Luxbench cannot see those.</source>
        <translation>自发光材质、天空材质、雾的颜色以及运行时生成或带动画的光源也必须乘以 %1，并重新构建烘焙光照。Luxbench 看不到这些内容。</translation>
    </message>
    <message>
        <source>Unchanged: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, and would read the number as Unitless. Converted to Candelas.</source>
        <translation>Unreal %1 没有 %2 单位，会将数值读作 Unitless。已转换为 Candelas。</translation>
    </message>
    <message>
        <source>5.3 to 5.5 miscalculate a rect light in EV. Converted to Candelas at the brightness that it has now.</source>
        <translation>5.3 到 5.5 会算错以 EV 为单位的矩形光源。已按当前亮度转换为 Candelas。</translation>
    </message>
    <message>
        <source>The widest cone differs, so its lumens were adjusted to keep its candelas.</source>
        <translation>最大锥角不同，因此已调整其流明以保持坎德拉不变。</translation>
    </message>
    <message>
        <source>Atmosphere Sun Light is off by default in 4.27 and on from 5.0, so every output sets it.</source>
        <translation>Atmosphere Sun Light 在 4.27 中默认关闭，自 5.0 起默认开启，因此所有输出都会设置它。</translation>
    </message>
    <message>
        <source>Its Intensity is lux on the ground in 4.27, and above the air from 5.0. Left alone it would change by %1 stops; rescaled, it keeps its lux at this elevation, but not its colour.</source>
        <translation>其 Intensity 在 4.27 中是地面照度，自 5.0 起是大气层外的照度。不作处理会变化 %1 档；换算后可保持此高度角下的照度，但颜色会变。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2, so it is dropped.</source>
        <translation>Unreal %1 没有 %2，因此已丢弃。</translation>
    </message>
    <message>
        <source>They tie at priority %1 on the same field. Up to 5.6 the later loaded wins; from 5.7 the smaller, and among unbound ones any. Give each its own priority.</source>
        <translation>它们在同一字段上的优先级同为 %1。5.6 及之前后加载者胜出；自 5.7 起较小者胜出，无界体积之间则不确定。请分别设置不同的优先级。</translation>
    </message>
    <message>
        <source>From 5.5 the engine weighs a colour&apos;s luminance by Rec. 709. No lux changes, but code that calls GetLuminance reads other numbers.</source>
        <translation>自 5.5 起，引擎按 Rec. 709 计算颜色亮度的权重。照度不变，但调用 GetLuminance 的代码会得到不同的数值。</translation>
    </message>
    <message>
        <source>The light whose colour that changes most is %1, by %2%.</source>
        <translation>颜色受此影响最大的光源是 %1，变化 %2%。</translation>
    </message>
    <message>
        <source>Unreal %1 keeps cached lighting within a range of exposures that daylight exceeds: see the review afterwards.</source>
        <translation>Unreal %1 只在一定曝光范围内保存缓存光照，而日光会超出该范围：请随后查看审查结果。</translation>
    </message>
    <message>
        <source>Inferred for %1: %2.</source>
        <translation>%1 的推断项：%2。</translation>
    </message>
    <message>
        <source>Actors that must change to look the same in Unreal %1: %2.</source>
        <translation>为在 Unreal %1 中保持外观而必须更改的 Actor：%2。</translation>
    </message>
    <message>
        <source>The scene is in Unreal %1 already. If it came from another version, choose that engine and read the level again.</source>
        <translation>场景已是 Unreal %1。如果它来自其他版本，请选择该引擎并重新读取关卡。</translation>
    </message>
    <message>
        <source>%1: this brightness limit is not a luminance, so it has no EV100. It may have been typed as EV100 with the range off: if every limit was, only turn the range on; otherwise correct this one first</source>
        <translation>%1：此亮度限值不是有效的亮度，因此没有 EV100。它可能是在扩展范围关闭时按 EV100 输入的：若所有限值都如此，只需开启扩展范围；否则请先更正此值</translation>
    </message>
    <message>
        <source>A limit is below EV100 -10, the least that the Details panel takes.</source>
        <translation>有限值低于 EV100 -10，即 Details 面板接受的最小值。</translation>
    </message>
    <message>
        <source>Holds the old defaults of the limits and histogram range that no unbound volume ticks, as those defaults change with the switch.</source>
        <translation>保存未被任何无界体积勾选的限值和直方图范围的旧默认值，因为这些默认值会随开关改变。</translation>
    </message>
    <message>
        <source>A partial weight now blends EV100 instead of luminance, and a default that is not pinned changes. No number can preserve the first.</source>
        <translation>部分权重现在混合的是 EV100 而非亮度，未固定的默认值也会改变。前者无法通过任何数值保持。</translation>
    </message>
    <message>
        <source>Put %1 under [/Script/Engine.RendererSettings] in DefaultEngine.ini and restart the editor before you send these values. It changes every level of the project.</source>
        <translation>发送这些值之前，请将 %1 写入 DefaultEngine.ini 的 [/Script/Engine.RendererSettings] 下并重启编辑器。这会影响项目的所有关卡。</translation>
    </message>
    <message>
        <source>The switch alone would move a limit by %1 stops.</source>
        <translation>仅切换开关会使限值偏移 %1 档。</translation>
    </message>
    <message>
        <source>The extended range is on already, so there is nothing to convert. If your project has it off, switch it off here and read the level again.</source>
        <translation>扩展范围已开启，无需转换。如果项目中它是关闭的，请在此关闭并重新读取关卡。</translation>
    </message>
    <message>
        <source>Volumes and cameras whose limits go from cd/m² to EV100: %1.</source>
        <translation>限值从 cd/m² 转为 EV100 的体积和摄像机：%1。</translation>
    </message>
    <message>
        <source>Unchanged: with inverse-square falloff off it has no physical unit, and the engine forces Unitless.</source>
        <translation>未更改：关闭平方反比衰减后它没有物理单位，引擎会强制使用 Unitless。</translation>
    </message>
    <message>
        <source>Unchanged: Unreal %1 miscalculates a rect light in EV.</source>
        <translation>未更改：Unreal %1 会算错以 EV 为单位的矩形光源。</translation>
    </message>
    <message>
        <source>It takes its intensity from its IES asset, so its scale changes. The shared asset does not.</source>
        <translation>其强度取自 IES 资产，因此更改的是其缩放。共享资产不变。</translation>
    </message>
    <message>
        <source>There is no light to convert to %1.</source>
        <translation>没有可转换为 %1 的光源。</translation>
    </message>
    <message>
        <source>Lights that go to %1 at equal brightness: %2 of %3.</source>
        <translation>按相同亮度转为 %1 的光源：%2 个，共 %3 个。</translation>
    </message>
    <message>
        <source>Auto exposure meters the view ahead.</source>
        <translation>自动曝光对前方视野测光。</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter an 18% card on the work plane.</source>
        <translation>假定自动曝光对工作面上的 18% 灰卡测光。</translation>
    </message>
    <message>
        <source>The exposure keeps within %1 stops of its target.</source>
        <translation>曝光与目标的偏差保持在 %1 档以内。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1, and %2 more like it: %3</source>
        <translation>%1，另有 %2 项类似：%3</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重性</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Waived because</source>
        <translation>豁免理由</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Lux plan</source>
        <translation>照度图</translation>
    </message>
    <message>
        <source>%1 lx</source>
        <translation>%1 lx</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>被覆盖值</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>无界</translation>
    </message>
    <message>
        <source>bounded, blend radius %1 cm</source>
        <translation>有界，混合半径 %1 cm</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>曝光堆栈</translation>
    </message>
    <message>
        <source>Volume, in blend order</source>
        <translation>体积（按混合顺序）</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Lights (%1)</source>
        <translation>光源（%1）</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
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
        <translation>Unreal %1，扩展亮度范围已开启。</translation>
    </message>
    <message>
        <source>Unreal %1, with the extended luminance range off.</source>
        <translation>Unreal %1，扩展亮度范围已关闭。</translation>
    </message>
    <message>
        <source>Waivers that match nothing</source>
        <translation>无匹配问题的豁免</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Lighting review: %1</source>
        <translation>光照审查：%1</translation>
    </message>
    <message>
        <source>Made by Luxbench from the engine&apos;s formulas. Nothing here was measured in a running editor.</source>
        <translation>由 Luxbench 根据引擎公式生成。此处内容均未在运行中的编辑器里实测。</translation>
    </message>
    <message>
        <source>It could not be read, so nothing in it was checked: %1</source>
        <translation>无法读取，因此未检查其中任何内容：%1</translation>
    </message>
    <message>
        <source>A level could not be read</source>
        <translation>有关卡无法读取</translation>
    </message>
    <message>
        <source>There is no fix for %1.</source>
        <translation>%1 没有修复方法。</translation>
    </message>
    <message>
        <source>%1, and likewise for %2 more</source>
        <translation>%1，另外 %2 项同样处理</translation>
    </message>
    <message>
        <source>Convert to %1, at equal brightness</source>
        <translation>按相同亮度转换为 %1</translation>
    </message>
    <message>
        <source>Untick what is ignored</source>
        <translation>取消勾选被忽略的项</translation>
    </message>
    <message>
        <source>The %1 cd/m² that %2 meters</source>
        <translation>%2 测得的 %1 cd/m²</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx</source>
        <translation>地面平均照度 %1 lx 下的 18% 灰卡</translation>
    </message>
    <message>
        <source>An 18% card at the floor&apos;s mean of %1 lx in %2</source>
        <translation>%2 中地面平均照度 %1 lx 下的 18% 灰卡</translation>
    </message>
    <message>
        <source>It neither captures every frame nor persists its rendering state, so it has no view state, and its compensation of %1 changes no pixel.</source>
        <translation>它既不逐帧捕获，也不保持渲染状态，因此没有视图状态，其曝光补偿 %1 不影响任何像素。</translation>
    </message>
    <message>
        <source>Tick Always Persist Rendering State</source>
        <translation>勾选 Always Persist Rendering State</translation>
    </message>
    <message>
        <source>A scene capture ignores exposure</source>
        <translation>场景捕获忽略了曝光</translation>
    </message>
    <message>
        <source>Nothing here sets Exposure Compensation, so the %1&apos;s +1 applies: the picture is twice as bright as its EV100 says. %2</source>
        <translation>此处未设置 Exposure Compensation，因此采用%1的 +1：画面亮度是其 EV100 所示的两倍。%2</translation>
    </message>
    <message>
        <source>Set compensation to 0</source>
        <translation>将补偿设为 0</translation>
    </message>
    <message>
        <source>Compensation of +1 is inherited</source>
        <translation>继承了 +1 的曝光补偿</translation>
    </message>
    <message>
        <source>%1, the exposure is EV100 %2, outside the %3 to %4 that Unreal %5 holds cached lighting for. Lumen and the sky capture will clip.</source>
        <translation>%1，曝光为 EV100 %2，超出了 Unreal %5 保存缓存光照的范围 %3 到 %4。Lumen 和天空捕获会被截断。</translation>
    </message>
    <message>
        <source>Set r.EyeAdaptation.CachedLightingPreExposure=%1, here and in DefaultEngine.ini</source>
        <translation>在此处和 DefaultEngine.ini 中设置 r.EyeAdaptation.CachedLightingPreExposure=%1</translation>
    </message>
    <message>
        <source>Exposure is outside the cached lighting range</source>
        <translation>曝光超出缓存光照范围</translation>
    </message>
    <message>
        <source>It sets %1, which does not change the exposure. %2.</source>
        <translation>它设置了 %1，但这不会改变曝光。%2。</translation>
    </message>
    <message>
        <source>Camera settings outside Manual</source>
        <translation>非 Manual 下的摄像机设置</translation>
    </message>
    <message>
        <source>Allow EV100 %1</source>
        <translation>允许 EV100 %1</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but Manual holds %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 需要 EV100 %2，但 Manual 固定为 %3。计入补偿后偏离中灰 %4 档：%5。</translation>
    </message>
    <message>
        <source>%1 needs EV100 %2, but the limits stop at %3. With compensation it shows %4 stops from middle grey: %5.</source>
        <translation>%1 需要 EV100 %2，但限值止于 %3。计入补偿后偏离中灰 %4 档：%5。</translation>
    </message>
    <message>
        <source>a white picture</source>
        <translation>画面全白</translation>
    </message>
    <message>
        <source>too bright</source>
        <translation>过亮</translation>
    </message>
    <message>
        <source>too dark</source>
        <translation>过暗</translation>
    </message>
    <message>
        <source>a black picture</source>
        <translation>画面全黑</translation>
    </message>
    <message>
        <source>The picture is too bright or too dark</source>
        <translation>画面过亮或过暗</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, which covers nothing, so auto exposure cannot meter.</source>
        <translation>直方图范围为 %1 到 %2，未覆盖任何区间，因此自动曝光无法测光。</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it up to %3. Auto exposure stops %4 stops short, and bright views burn out.</source>
        <translation>直方图范围为 %1 到 %2，但限值要求其上至 %3。自动曝光会差 %4 档，明亮的视野会过曝。</translation>
    </message>
    <message>
        <source>The histogram runs from %1 to %2, but the limits need it down to %3. Auto exposure stops %4 stops short, and dark views stay dark.</source>
        <translation>直方图范围为 %1 到 %2，但限值要求其下至 %3。自动曝光会差 %4 档，昏暗的视野仍然昏暗。</translation>
    </message>
    <message>
        <source>Widen the histogram to %1 to %2</source>
        <translation>将直方图扩大为 %1 到 %2</translation>
    </message>
    <message>
        <source>The histogram is too narrow</source>
        <translation>直方图范围过窄</translation>
    </message>
    <message>
        <source>Walking in brightens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>走入时，画面在 %2 cm 的混合半径内变亮 %1 档。</translation>
    </message>
    <message>
        <source>Walking in darkens the picture by %1 stops, within a blend radius of %2 cm.</source>
        <translation>走入时，画面在 %2 cm 的混合半径内变暗 %1 档。</translation>
    </message>
    <message>
        <source>A large jump between volumes</source>
        <translation>体积之间曝光跳变过大</translation>
    </message>
    <message>
        <source>It sets %1, but the Manual metering set by %2 ignores that. The exposure is %3</source>
        <translation>它设置了 %1，但 %2 设置的 Manual 测光会将其忽略。曝光为 %3</translation>
    </message>
    <message>
        <source>Manual ignores the limits</source>
        <translation>Manual 会忽略限值</translation>
    </message>
    <message>
        <source>Set both contrasts to 1</source>
        <translation>将两个对比度都设为 1</translation>
    </message>
    <message>
        <source>Set both r.DefaultFeature.LocalExposure contrast scales to 1, here and in DefaultEngine.ini</source>
        <translation>在此处和 DefaultEngine.ini 中将 r.DefaultFeature.LocalExposure 的两个对比度缩放都设为 1</translation>
    </message>
    <message>
        <source>With contrasts of %1 and %2, a broad area %3 stops over middle grey shows at +%4, and one %3 under at -%5 (inferred). Luxbench&apos;s readings leave this out.</source>
        <translation>对比度为 %1 和 %2 时，高于中灰 %3 档的大片区域显示为 +%4，低 %3 档的显示为 -%5（推断）。Luxbench 的读数不含此影响。</translation>
    </message>
    <message>
        <source>Local exposure changes the picture</source>
        <translation>局部曝光改变了画面</translation>
    </message>
    <message>
        <source>%3 %1 is above %4 %2. Max wins, so the exposure is stuck at %2.</source>
        <translation>%3 %1 高于 %4 %2。以 Max 为准，因此曝光停在 %2。</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>交换限值</translation>
    </message>
    <message>
        <source>%5 %1 from %2 is above %6 %3 from %4. Max wins, so the exposure is stuck at %3.</source>
        <translation>来自 %2 的 %5 %1 高于来自 %4 的 %6 %3。以 Max 为准，因此曝光停在 %3。</translation>
    </message>
    <message>
        <source>Set both limits to %1</source>
        <translation>将两个限值都设为 %1</translation>
    </message>
    <message>
        <source>The exposure&apos;s Min is above its Max</source>
        <translation>曝光的 Min 高于 Max</translation>
    </message>
    <message>
        <source>Add a volume that holds EV100 %1, for the floor&apos;s mean</source>
        <translation>按地面平均照度，添加固定为 EV100 %1 的体积</translation>
    </message>
    <message>
        <source>No post-process volume acts here, so the project&apos;s defaults decide. %1</source>
        <translation>此处没有后期处理体积起作用，因此由项目默认值决定。%1</translation>
    </message>
    <message>
        <source>No volume sets the exposure</source>
        <translation>没有体积设置曝光</translation>
    </message>
    <message>
        <source>It holds %1 with the override box unticked, so the engine ignores that.</source>
        <translation>它含有 %1，但未勾选重载框，因此引擎会忽略。</translation>
    </message>
    <message>
        <source>Tick the boxes</source>
        <translation>勾选复选框</translation>
    </message>
    <message>
        <source>A value without its override</source>
        <translation>值未勾选重载</translation>
    </message>
    <message>
        <source>Unreal %1 goes by load order, which nobody sets; here %2 comes last.</source>
        <translation>Unreal %1 按加载顺序处理，而该顺序无人设定；此处 %2 排在最后。</translation>
    </message>
    <message>
        <source>Unreal %1 applies unbound volumes first, so %2 comes last.</source>
        <translation>Unreal %1 先应用无界体积，因此 %2 排在最后。</translation>
    </message>
    <message>
        <source>Unreal %1 orders unbound volumes by an arbitrary GUID; %2 is taken to come last.</source>
        <translation>Unreal %1 按任意的 GUID 排列无界体积；假定 %2 排在最后。</translation>
    </message>
    <message>
        <source>Unreal %1 applies the larger first, and equal ones by an arbitrary GUID; here %2 comes last.</source>
        <translation>Unreal %1 先应用较大的体积，大小相同则按任意的 GUID 排序；此处 %2 排在最后。</translation>
    </message>
    <message>
        <source>Both have priority %1 and set %2: it comes to %3 with %4 last, and %5 with %6 last. %7</source>
        <translation>两者优先级均为 %1，且都设置了 %2：%4 在最后时结果为 %3，%6 在最后时为 %5。%7</translation>
    </message>
    <message>
        <source>Set priorities that keep this order</source>
        <translation>设置可保持此顺序的优先级</translation>
    </message>
    <message>
        <source>Volumes tie in priority</source>
        <translation>体积的优先级相同</translation>
    </message>
    <message>
        <source>%1: this looks like cd/m², but the extended range is on, so it is EV100. %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1：这看似 cd/m²，但扩展范围已开启，因此是 EV100。%2 对应的白点为 %3 cd/m²，而非 %4。</translation>
    </message>
    <message>
        <source>%1: this looks like EV100, but the extended range is off, so it is cd/m². %2 gives a white point of %3 cd/m², not %4.</source>
        <translation>%1：这看似 EV100，但扩展范围已关闭，因此是 cd/m²。%2 对应的白点为 %3 cd/m²，而非 %4。</translation>
    </message>
    <message>
        <source>Convert the limits to the project&apos;s unit</source>
        <translation>将限值转换为项目的单位</translation>
    </message>
    <message>
        <source>Limits in the wrong unit</source>
        <translation>限值的单位有误</translation>
    </message>
    <message>
        <source>a source of %1 × %2 cm</source>
        <translation>%1 × %2 cm 的发光体</translation>
    </message>
    <message>
        <source>a Source Radius of %1 cm</source>
        <translation>%1 cm 的 Source Radius</translation>
    </message>
    <message>
        <source>Its %1 nits are multiplied by a source area of 0, so it gives no light. With %2 it would give %3 cd.</source>
        <translation>其 %1 尼特乘以的发光面积为 0，因此不发光。若有 %2，则为 %3 cd。</translation>
    </message>
    <message>
        <source>Give it %1</source>
        <translation>为其设置 %1</translation>
    </message>
    <message>
        <source>A light in Nits has no size</source>
        <translation>Nits 光源没有尺寸</translation>
    </message>
    <message>
        <source>Its Light Falloff Exponent of %1 does nothing while inverse-square falloff is on.</source>
        <translation>平方反比衰减开启时，其 Light Falloff Exponent（%1）不起作用。</translation>
    </message>
    <message>
        <source>Reset the exponent</source>
        <translation>重置指数</translation>
    </message>
    <message>
        <source>The falloff exponent does nothing</source>
        <translation>衰减指数不起作用</translation>
    </message>
    <message>
        <source>%1 It gives %2% of what the luminaire does.</source>
        <translation>%1 其发光量为实际灯具的 %2%。</translation>
    </message>
    <message>
        <source>Set the unit to Candelas</source>
        <translation>将单位设为 Candelas</translation>
    </message>
    <message>
        <source>IES intensity goes through the wrong unit</source>
        <translation>IES 强度按错误的单位解读</translation>
    </message>
    <message>
        <source>Its inner cone of %1° is wider than its outer cone of %2°, so the engine widens the beam to %3° with a hard edge.</source>
        <translation>其内锥角 %1° 大于外锥角 %2°，因此引擎会将光束加宽到 %3°，且边缘生硬。</translation>
    </message>
    <message>
        <source>Swap the angles</source>
        <translation>交换角度</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer</source>
        <translation>内锥角大于外锥角</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off: it fades by an exponent of %1 over its %2 cm radius, and has no candelas.</source>
        <translation>平方反比衰减已关闭：它在 %2 cm 的半径内按指数 %1 衰减，没有坎德拉值。</translation>
    </message>
    <message>
        <source>Inverse-square falloff is off, so it has no candelas.</source>
        <translation>平方反比衰减已关闭，因此没有坎德拉值。</translation>
    </message>
    <message>
        <source>Falloff is not physical</source>
        <translation>衰减不符合物理</translation>
    </message>
    <message>
        <source>%1, %2 cm away, gets %3 lx instead of %4: a radius of %5 cm keeps %6% of the light there.</source>
        <translation>%2 cm 外的 %1 只得到 %3 lx，而非 %4：%5 cm 的半径在该处只保留 %6% 的光。</translation>
    </message>
    <message>
        <source>The work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>The radius starves the surface</source>
        <translation>半径过小，表面受光不足</translation>
    </message>
    <message>
        <source>Its radius is %1 cm, but %2 cm loses nothing visible at this exposure (under %3 lx, inferred). It covers %4 times the floor that it needs to; see the plan&apos;s overlap map.</source>
        <translation>其半径为 %1 cm，但在此曝光下，%2 cm 也不会有可见损失（低于 %3 lx，推断）。它覆盖的地面是所需的 %4 倍；请查看平面图的重叠图。</translation>
    </message>
    <message>
        <source>Set the radius that loses nothing visible</source>
        <translation>设为无可见损失的半径</translation>
    </message>
    <message>
        <source>The radius is wasteful</source>
        <translation>半径过大，造成浪费</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: Unreal %4 multiplies a rect light by its EV once more.</source>
        <translation>EV %1 得到 %2 cd，而非 %3：Unreal %4 会将矩形光源再乘一次其 EV。</translation>
    </message>
    <message>
        <source>EV %1 gives %2 cd instead of %3: in Unreal %4 it keeps the fault of the older version that saved it.</source>
        <translation>EV %1 得到 %2 cd，而非 %3：在 Unreal %4 中，它仍带有保存它的旧版本的缺陷。</translation>
    </message>
    <message>
        <source>Type it in Candelas</source>
        <translation>改用 Candelas 输入</translation>
    </message>
    <message>
        <source>A rect light in EV has the wrong brightness</source>
        <translation>以 EV 为单位的矩形光源亮度有误</translation>
    </message>
    <message>
        <source>Make the smallest ones Movable</source>
        <translation>将最小的几个设为 Movable</translation>
    </message>
    <message>
        <source>%1 stationary lights overlap here (%2). Four can have baked shadows; the rest fall back to costly dynamic ones.</source>
        <translation>此处有 %1 个固定光源重叠（%2）。只有四个能使用烘焙阴影，其余会退回到开销很大的动态阴影。</translation>
    </message>
    <message>
        <source>Too many stationary lights overlap</source>
        <translation>重叠的固定光源过多</translation>
    </message>
    <message>
        <source>Its Temperature of %1 K does nothing while Use Temperature is off.</source>
        <translation>Use Temperature 关闭时，其 Temperature（%1 K）不起作用。</translation>
    </message>
    <message>
        <source>Tick Use Temperature</source>
        <translation>勾选 Use Temperature</translation>
    </message>
    <message>
        <source>Reset the temperature</source>
        <translation>重置色温</translation>
    </message>
    <message>
        <source>The temperature does nothing</source>
        <translation>色温不起作用</translation>
    </message>
    <message>
        <source>Make the colour white, at equal lux</source>
        <translation>保持照度，将颜色设为白色</translation>
    </message>
    <message>
        <source>Make the colour white</source>
        <translation>将颜色设为白色</translation>
    </message>
    <message>
        <source>Light Color (%1, %2, %3) multiplies its %4 K instead of replacing it, and leaves it %5% of its lux.</source>
        <translation>Light Color (%1, %2, %3) 与 %4 K 相乘而不是取代它，照度只剩 %5%。</translation>
    </message>
    <message>
        <source>A tint on top of a temperature</source>
        <translation>色温之上又叠加了颜色</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit, so it cannot read %3 as the %4 cd that it stands for.</source>
        <translation>Unreal %1 没有 %2 单位，因此无法将 %3 读作它所代表的 %4 cd。</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit.</source>
        <translation>Unreal %1 没有 %2 单位。</translation>
    </message>
    <message>
        <source>This engine lacks the unit</source>
        <translation>此引擎没有该单位</translation>
    </message>
    <message>
        <source>Its Intensity of %1 is Unitless, which no real lamp can be compared with. It is %2 cd.</source>
        <translation>其 Intensity（%1）为 Unitless，无法与真实灯具比较。它相当于 %2 cd。</translation>
    </message>
    <message>
        <source>Lights are Unitless</source>
        <translation>光源为 Unitless</translation>
    </message>
    <message>
        <source>It is in %1, but takes its Intensity of %2 from a Blueprint that is in %3: it gives %4 cd instead of %5.</source>
        <translation>其单位为 %1，但 Intensity（%2）取自单位为 %3 的蓝图：结果是 %4 cd，而非 %5。</translation>
    </message>
    <message>
        <source>Take the Blueprint&apos;s unit</source>
        <translation>采用蓝图的单位</translation>
    </message>
    <message>
        <source>It sets its own unit, %1, but takes its Intensity from the class %2, where that number is in another unit.</source>
        <translation>它自行设置了单位 %1，但 Intensity 取自类 %2，而该数值在类中使用另一种单位。</translation>
    </message>
    <message>
        <source>The unit differs from the Blueprint&apos;s</source>
        <translation>单位与蓝图的不同</translation>
    </message>
    <message>
        <source>It is in %1, beside %2 in %3, so their numbers cannot be compared. Its Intensity of %4 is %5 cd.</source>
        <translation>它的单位是 %1，而 %2 使用 %3，因此数值无法比较。它的 Intensity %4 相当于 %5 cd。</translation>
    </message>
    <message>
        <source>Lights are in several units</source>
        <translation>光源混用多种单位</translation>
    </message>
    <message>
        <source>%1 of its values are set in the class %2, which was not read. The review passes over them.</source>
        <translation>它有 %1 个值在未读取的类 %2 中设置。审查会跳过这些值。</translation>
    </message>
    <message>
        <source>Values are unknown</source>
        <translation>值未知</translation>
    </message>
    <message>
        <source>%1 shows %2 cd/m², but at EV100 %3 scene colour ends near %4 cd/m² (inferred). It clips before the tone curve; the exposure must rise by %5 stops.</source>
        <translation>%1为 %2 cd/m²，但在 EV100 %3 下，场景颜色的上限约为 %4 cd/m²（推断）。它在色调曲线之前就被截断；曝光值必须提高 %5 档。</translation>
    </message>
    <message>
        <source>A white surface facing it</source>
        <translation>正对它的白色表面</translation>
    </message>
    <message>
        <source>A white surface where it shines</source>
        <translation>它照到的白色表面</translation>
    </message>
    <message>
        <source>Its emissive surface</source>
        <translation>其自发光表面</translation>
    </message>
    <message>
        <source>Scene colour overflows</source>
        <translation>场景颜色溢出</translation>
    </message>
    <message>
        <source>At %1° above the horizon the air passes %2%: its %4 lx arrive as %3.</source>
        <translation>在地平线以上 %1° 时，大气透过 %2%：%4 lx 到达时为 %3。</translation>
    </message>
    <message>
        <source>%1 An Intensity of %2 would make up for it.</source>
        <translation>%1 将 Intensity 设为 %2 即可弥补。</translation>
    </message>
    <message>
        <source>The atmosphere dims the sun</source>
        <translation>大气使太阳变暗</translation>
    </message>
    <message>
        <source>Outside any bounded volume</source>
        <translation>在所有有界体积之外</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>透过 %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>%1; %2 waived</source>
        <translation>%1；%2 项已豁免</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the code of a finding</source>
        <translation>“%1”不是问题代码</translation>
    </message>
    <message>
        <source>the waiver of %1 needs a reason</source>
        <translation>豁免 %1 需要理由</translation>
    </message>
    <message>
        <source>Times its scale, the share of each colour lost in a kilometre of air.</source>
        <translation>乘以其缩放后，即每种颜色在一千米大气中损失的比例。</translation>
    </message>
    <message>
        <source>More of it dims the sun further.</source>
        <translation>值越大，太阳越暗。</translation>
    </message>
    <message>
        <source>The height at which this part of the air has thinned to 37%.</source>
        <translation>大气中此成分稀薄到 37% 时的高度。</translation>
    </message>
    <message>
        <source>The size of the planet.</source>
        <translation>行星的大小。</translation>
    </message>
    <message>
        <source>The depth of the air above the ground.</source>
        <translation>地面以上大气的厚度。</translation>
    </message>
    <message>
        <source>The ozone layer: its height in km, its density, and its width in km.</source>
        <translation>臭氧层：高度（km）、密度和宽度（km）。</translation>
    </message>
    <message>
        <source>A lower sun is dimmed as if it stood this high.</source>
        <translation>更低的太阳按此高度角计算变暗程度。</translation>
    </message>
    <message>
        <source>%1 cannot be attached to itself, or to what is attached to it</source>
        <translation>%1 不能附加到自身或附加于它的对象上</translation>
    </message>
    <message>
        <source>With the focal length, it sets the field of view.</source>
        <translation>与焦距共同决定视野。</translation>
    </message>
    <message>
        <source>A longer lens sees less.</source>
        <translation>镜头越长，视野越窄。</translation>
    </message>
    <message>
        <source>Replaces the F-stop of every volume, so in Manual it changes the exposure.</source>
        <translation>会替换所有体积的 F-stop，因此在 Manual 下会改变曝光。</translation>
    </message>
    <message>
        <source>The whole angle from the picture&apos;s left edge to its right.</source>
        <translation>从画面左缘到右缘的全角。</translation>
    </message>
    <message>
        <source>The picture&apos;s width over its height.</source>
        <translation>画面的宽高比。</translation>
    </message>
    <message>
        <source>A capture needs one of these two for exposure settings to have any effect.</source>
        <translation>捕获需要开启这两项之一，曝光设置才会生效。</translation>
    </message>
    <message>
        <source>How far the camera pulls each exposure number toward its own.</source>
        <translation>摄像机将各曝光数值拉向自身数值的程度。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Light given</source>
        <translation>发光量</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>扩展范围</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>镜头衰减</translation>
    </message>
    <message>
        <source>Auto exposure</source>
        <translation>自动曝光</translation>
    </message>
    <message>
        <source>Default metering mode</source>
        <translation>默认测光模式</translation>
    </message>
    <message>
        <source>Default exposure compensation</source>
        <translation>默认曝光补偿</translation>
    </message>
    <message>
        <source>Unit for new lights</source>
        <translation>新光源的单位</translation>
    </message>
    <message>
        <source>Sky intensity multiplier</source>
        <translation>天空强度乘数</translation>
    </message>
    <message>
        <source>Default highlight contrast</source>
        <translation>默认高光对比度</translation>
    </message>
    <message>
        <source>Default shadow contrast</source>
        <translation>默认阴影对比度</translation>
    </message>
    <message>
        <source>Cached lighting pre-exposure</source>
        <translation>缓存光照预曝光</translation>
    </message>
    <message>
        <source>Allow static lighting</source>
        <translation>允许静态光照</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配光</translation>
    </message>
    <message>
        <source>Doors and windows go in the walls of a room. Draw a room first.</source>
        <translation>门窗要放在房间的墙上。请先绘制房间。</translation>
    </message>
    <message>
        <source>%1 keeps its unit: %2</source>
        <translation>%1 保持其单位：%2</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>%1 (%2 at %3%)</source>
        <translation>%1（%2，权重 %3%）</translation>
    </message>
    <message>
        <source>EV100 %1 with compensation %2: %3 cd/m² maps to 1.0.</source>
        <translation>EV100 %1，补偿 %2：%3 cd/m² 映射为 1.0。</translation>
    </message>
    <message>
        <source>Auto exposure from EV100 %1 to %2, with compensation %3.</source>
        <translation>自动曝光，EV100 %1 到 %2，补偿 %3。</translation>
    </message>
    <message>
        <source>Really emits %1 lm through its profile, whose peak is %2 cd here.</source>
        <translation>经描述文件后实际发出 %1 lm，此处峰值为 %2 cd。</translation>
    </message>
    <message>
        <source>Really emits %1 lm, with %2 cd on axis: a rect renders at twice its figure.</source>
        <translation>实际发出 %1 lm，轴向为 %2 cd：矩形光源按其数值的两倍渲染。</translation>
    </message>
    <message>
        <source>Really emits %1 lm (%2%), in a %3° beam.</source>
        <translation>实际发出 %1 lm（%2%），光束为 %3°。</translation>
    </message>
    <message>
        <source>Really emits %1 lm.</source>
        <translation>实际发出 %1 lm。</translation>
    </message>
    <message>
        <source>Use IES Intensity is on, so Intensity is ignored: the profile&apos;s peak times the scale, %1, takes its place.</source>
        <translation>Use IES Intensity 已开启，因此忽略 Intensity：改用描述文件的峰值乘以缩放，即 %1。</translation>
    </message>
    <message>
        <source>If only the unit is relabelled, %1 means: %2.</source>
        <translation>若只改单位不改数值，%1 表示：%2。</translation>
    </message>
    <message>
        <source>Blueprint and C++ lights start at %1 Unitless (%2 cd).</source>
        <translation>蓝图和 C++ 光源的初始值为 %1 Unitless（%2 cd）。</translation>
    </message>
    <message>
        <source>%1° up, it gives %2 lx facing it and %3 lx on level ground.</source>
        <translation>高度角 %1° 时，正对面为 %2 lx，水平地面为 %3 lx。</translation>
    </message>
    <message>
        <source>No atmosphere dims it.</source>
        <translation>没有大气使其变暗。</translation>
    </message>
    <message>
        <source>Intensity is above the air, which lets %1% through.</source>
        <translation>Intensity 是大气层外的值，大气透过 %1%。</translation>
    </message>
    <message>
        <source>Intensity is on the ground with the sun overhead; here %1% of it arrives.</source>
        <translation>Intensity 是太阳当顶时地面上的值；此处到达其中的 %1%。</translation>
    </message>
    <message>
        <source>Unreal %1&apos;s own luminance weights call that %2%.</source>
        <translation>按 Unreal %1 自己的亮度权重则为 %2%。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground. Other facings are inferred from a uniform sky.</source>
        <translation>在开阔水平地面上为 %1 lx。其他朝向按均匀天空推断。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, inferred from a uniform sky.</source>
        <translation>在开阔水平地面上为 %1 lx，按均匀天空推断。</translation>
    </message>
    <message>
        <source>Acts as %1 lx at the source.</source>
        <translation>相当于光源处的 %1 lx。</translation>
    </message>
    <message>
        <source>That includes the tint, which keeps %1%.</source>
        <translation>已计入颜色的影响，保留 %1%。</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Gives nothing: Affects World or Visible is off.</source>
        <translation>不发光：Affects World 或 Visible 已关闭。</translation>
    </message>
    <message>
        <source>IES scale is 0</source>
        <translation>IES 缩放为 0</translation>
    </message>
    <message>
        <source>Gives nothing: its IES Intensity Scale is 0.</source>
        <translation>不发光：其 IES Intensity Scale 为 0。</translation>
    </message>
    <message>
        <source>Intensity is 0</source>
        <translation>Intensity 为 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Intensity is 0.</source>
        <translation>不发光：其 Intensity 为 0。</translation>
    </message>
    <message>
        <source>no source size</source>
        <translation>发光体无尺寸</translation>
    </message>
    <message>
        <source>EV too low</source>
        <translation>EV 过低</translation>
    </message>
    <message>
        <source>Gives nothing: a light in Nits needs a source with a size.</source>
        <translation>不发光：以 Nits 为单位的光源需要有尺寸的发光体。</translation>
    </message>
    <message>
        <source>Gives nothing: this EV comes to 0 cd or less.</source>
        <translation>不发光：此 EV 的结果为 0 cd 或更低。</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Gives nothing: its Light Color is black.</source>
        <translation>不发光：其 Light Color 为黑色。</translation>
    </message>
    <message>
        <source>radius is 0</source>
        <translation>半径为 0</translation>
    </message>
    <message>
        <source>Gives nothing: its Attenuation Radius is 0.</source>
        <translation>不发光：其 Attenuation Radius 为 0。</translation>
    </message>
    <message>
        <source>Left out of the lux: its brightness is in an IES asset, %1. Drop that profile&apos;s file on the light.</source>
        <translation>未计入照度：其亮度位于 IES 资产 %1 中。请将对应的描述文件拖放到光源上。</translation>
    </message>
    <message>
        <source>Left out of the lux: its Intensity is set in the class %1, which was not read.</source>
        <translation>未计入照度：其 Intensity 在未读取的类 %1 中设置。</translation>
    </message>
    <message>
        <source>unit unknown</source>
        <translation>单位未知</translation>
    </message>
    <message>
        <source>Left out of the lux: its unit is set in the class %1, which was not read.</source>
        <translation>未计入照度：其单位在未读取的类 %1 中设置。</translation>
    </message>
    <message>
        <source>position unknown</source>
        <translation>位置未知</translation>
    </message>
    <message>
        <source>Left out of the lux: it is a child actor, and the text has no position for it.</source>
        <translation>未计入照度：它是子 Actor，文本中没有其位置。</translation>
    </message>
    <message>
        <source>sky unknown</source>
        <translation>天空未知</translation>
    </message>
    <message>
        <source>Left out of the lux: Luxbench cannot see this sky. Give it an Assumed Luminance.</source>
        <translation>未计入照度：Luxbench 看不到此天空。请为其设置 Assumed Luminance。</translation>
    </message>
    <message>
        <source>partly unknown</source>
        <translation>部分未知</translation>
    </message>
    <message>
        <source>Some values, and perhaps an offset, are set in the class %1. The lux assumes the defaults for them.</source>
        <translation>部分值（可能还有偏移）在类 %1 中设置。照度按其默认值计算。</translation>
    </message>
    <message>
        <source>non-physical</source>
        <translation>非物理</translation>
    </message>
    <message>
        <source>Non-physical: inverse-square falloff is off. It counts in the lux, but has no candelas.</source>
        <translation>非物理：平方反比衰减已关闭。它计入照度，但没有坎德拉值。</translation>
    </message>
    <message>
        <source>no such unit</source>
        <translation>无此单位</translation>
    </message>
    <message>
        <source>Unreal %1 has no %2 unit. It is exported in Candelas, at equal brightness.</source>
        <translation>Unreal %1 没有 %2 单位。将按相同亮度以 Candelas 导出。</translation>
    </message>
    <message>
        <source>EV fault</source>
        <translation>EV 缺陷</translation>
    </message>
    <message>
        <source>Up to Unreal 5.5, a rect light in EV gets EV × 2^EV candelas instead of 2^EV.</source>
        <translation>在 Unreal 5.5 及之前，以 EV 为单位的矩形光源得到 EV × 2^EV 坎德拉，而非 2^EV。</translation>
    </message>
    <message>
        <source>EV too high</source>
        <translation>EV 过高</translation>
    </message>
    <message>
        <source>EV is a power of two, and this one overflows the engine. It is counted as EV %1.</source>
        <translation>EV 是 2 的幂指数，此值会使引擎溢出。按 EV %1 计算。</translation>
    </message>
    <message>
        <source>inner over outer</source>
        <translation>内锥大于外锥</translation>
    </message>
    <message>
        <source>The inner cone is wider than the outer, so the engine widens the outer to match.</source>
        <translation>内锥角大于外锥角，因此引擎会将外锥角加宽到与之相同。</translation>
    </message>
    <message>
        <source>IES unit trap</source>
        <translation>IES 单位陷阱</translation>
    </message>
    <message>
        <source>Its IES profile %1 is not evaluated, so the real pattern differs.</source>
        <translation>未计算其 IES 描述文件 %1，因此实际光型会不同。</translation>
    </message>
    <message>
        <source>Its light function %1 is not evaluated, so the real pattern differs.</source>
        <translation>未计算其光照函数 %1，因此实际光型会不同。</translation>
    </message>
    <message>
        <source>In the light&apos;s own unit; lux for a directional light; a multiplier for a sky light.</source>
        <translation>使用光源自己的单位；定向光源为勒克斯；天空光照为乘数。</translation>
    </message>
    <message>
        <source>Changing it keeps the brightness. In the editor, set the unit before you paste the number.</source>
        <translation>更改时亮度不变。在编辑器中，请先设置单位再粘贴数值。</translation>
    </message>
    <message>
        <source>An sRGB tint. It is not normalised, so anything but white lowers the lux.</source>
        <translation>sRGB 颜色。它未经归一化，因此白色以外的颜色都会降低照度。</translation>
    </message>
    <message>
        <source>Where the light ends. It dims it well before that: to half at 74% of the radius.</source>
        <translation>光照终止之处。在此之前很早就开始变暗：在半径的 74% 处减半。</translation>
    </message>
    <message>
        <source>The half angle within which the light has its full intensity.</source>
        <translation>光源保持完整强度的半角。</translation>
    </message>
    <message>
        <source>The half angle at which the light has faded to nothing. In Lumens, a narrower cone is brighter.</source>
        <translation>光衰减到零的半角。单位为 Lumens 时，锥角越窄越亮。</translation>
    </message>
    <message>
        <source>Softens the edge between lit and unlit. It changes the brightness only in Nits.</source>
        <translation>柔化明暗之间的边缘。仅在单位为 Nits 时改变亮度。</translation>
    </message>
    <message>
        <source>Stretches the source into a tube along the light&apos;s Z axis.</source>
        <translation>沿光源的 Z 轴将发光体拉伸为管状。</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Y axis.</source>
        <translation>面板沿光源 Y 轴的尺寸。</translation>
    </message>
    <message>
        <source>The panel&apos;s size along the light&apos;s Z axis.</source>
        <translation>面板沿光源 Z 轴的尺寸。</translation>
    </message>
    <message>
        <source>From the forward axis. Doors only block light, and at 88° or more they do nothing.</source>
        <translation>自前向轴算起。挡光板只会遮光，88° 及以上时不起作用。</translation>
    </message>
    <message>
        <source>Longer doors cut the beam more sharply.</source>
        <translation>挡光板越长，光束边缘越锐利。</translation>
    </message>
    <message>
        <source>Lets a Sky Atmosphere dim and redden this light.</source>
        <translation>允许 Sky Atmosphere 使此光源变暗、变红。</translation>
    </message>
    <message>
        <source>Where the sky&apos;s picture comes from.</source>
        <translation>天空图像的来源。</translation>
    </message>
    <message>
        <source>Your figure for the sky at Intensity 1, taken as uniform. Unreal has no such field.</source>
        <translation>由你指定的 Intensity 为 1 时的天空亮度，视为均匀。Unreal 没有此字段。</translation>
    </message>
    <message>
        <source>Keeps the sky from lighting surfaces from below.</source>
        <translation>防止天空从下方照亮表面。</translation>
    </message>
    <message>
        <source>Multiplies Light Color by the temperature&apos;s colour; it does not replace it.</source>
        <translation>将 Light Color 与色温的颜色相乘，而不是替换它。</translation>
    </message>
    <message>
        <source>Changes the colour, and leaves the lux of a white light alone.</source>
        <translation>改变颜色，白色光源的照度不变。</translation>
    </message>
    <message>
        <source>Untick it to switch the light off.</source>
        <translation>取消勾选可关闭光源。</translation>
    </message>
    <message>
        <source>A light that is not visible gives no light.</source>
        <translation>不可见的光源不发光。</translation>
    </message>
    <message>
        <source>Luxbench shows what the deferred renderer gives; baked light can differ.</source>
        <translation>Luxbench 显示延迟渲染器的结果；烘焙光照可能不同。</translation>
    </message>
    <message>
        <source>Off, the light is non-physical: Intensity acts as lux at the source, and has no unit.</source>
        <translation>关闭时为非物理光源：Intensity 相当于光源处的照度，且没有单位。</translation>
    </message>
    <message>
        <source>A higher exponent fades the light sooner.</source>
        <translation>指数越大，衰减越早。</translation>
    </message>
    <message>
        <source>Set on a rect light in EV that was saved before 5.6, to keep its old brightness.</source>
        <translation>用于 5.6 之前保存的 EV 矩形光源，以保持其原有亮度。</translation>
    </message>
    <message>
        <source>Off, the light passes through every shape.</source>
        <translation>关闭时，光会穿过所有形状。</translation>
    </message>
    <message>
        <source>How wide the sun&apos;s disc is. A wider one softens its shadows.</source>
        <translation>太阳圆盘的宽度。越宽，阴影越柔和。</translation>
    </message>
    <message>
        <source>Solving for a target leaves this light as it is. Unreal has no such field.</source>
        <translation>按目标求解时不改动此光源。Unreal 没有此字段。</translation>
    </message>
    <message>
        <source>Kept and written back. To evaluate it, drop its IES file on the light.</source>
        <translation>会保留并写回。若要计算它，请将其 IES 文件拖放到光源上。</translation>
    </message>
    <message>
        <source>Takes the brightness from the IES asset instead of Intensity.</source>
        <translation>亮度取自 IES 资产，而非 Intensity。</translation>
    </message>
    <message>
        <source>Multiplies the profile&apos;s brightness for this light alone.</source>
        <translation>仅对此光源倍增描述文件的亮度。</translation>
    </message>
    <message>
        <source>Kept and written back, but not evaluated.</source>
        <translation>会保留并写回，但不参与计算。</translation>
    </message>
    <message>
        <source>Incident reads the lux that falls on it. The others read the mean luminance of what they see, ahead or all round.</source>
        <translation>Incident 测量落在其上的照度。其他类型测量前方或四周所见的平均亮度。</translation>
    </message>
    <message>
        <source>The whole angle from the left edge of its view to the right.</source>
        <translation>从视野左缘到右缘的全角。</translation>
    </message>
    <message>
        <source>The time in which the smoothed reading covers 63% of a step.</source>
        <translation>平滑读数完成阶跃变化的 63% 所需的时间。</translation>
    </message>
    <message>
        <source>Meters that share it map the same lowest and highest reading to 0 and 1.</source>
        <translation>共用此项的测光表会将相同的最低和最高读数映射为 0 和 1。</translation>
    </message>
    <message>
        <source>In the sensor&apos;s unit. Where the path crosses it is marked, and the plan draws it as a contour.</source>
        <translation>使用传感器的单位。路径越过它的位置会被标出，平面图将其绘为等值线。</translation>
    </message>
    <message>
        <source>The way that the meter faces as it walks.</source>
        <translation>测光表行进时的朝向。</translation>
    </message>
    <message>
        <source>It sets how far smoothing and auto exposure lag behind.</source>
        <translation>决定平滑和自动曝光滞后的距离。</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own X axis.</source>
        <translation>区域沿自身 X 轴的尺寸。</translation>
    </message>
    <message>
        <source>The zone&apos;s size along its own Y axis.</source>
        <translation>区域沿自身 Y 轴的尺寸。</translation>
    </message>
    <message>
        <source>The zone is read at the centre of each cell.</source>
        <translation>区域在每个单元格的中心取读数。</translation>
    </message>
    <message>
        <source>For a zone, its mean.</source>
        <translation>对区域而言是其平均值。</translation>
    </message>
    <message>
        <source>%1 %2, by the glTF add-on&apos;s Standard convention (683 lm a watt).</source>
        <translation>%1 %2，按 glTF 插件的 Standard 约定（每瓦 683 lm）。</translation>
    </message>
    <message>
        <source>By its Unitless convention, %1 %2.</source>
        <translation>按其 Unitless 约定为 %1 %2。</translation>
    </message>
    <message>
        <source>Spot Size %1°, Blend %2.</source>
        <translation>Spot Size %1°，Blend %2。</translation>
    </message>
    <message>
        <source>The cone&apos;s edge fades by another curve.</source>
        <translation>锥体边缘按另一种曲线衰减。</translation>
    </message>
    <message>
        <source>Area lamp, Size X %1 m, Size Y %2 m. Its watts are inferred, and include Unreal&apos;s doubling.</source>
        <translation>Area 灯光，Size X %1 m，Size Y %2 m。其瓦数为推断，已计入 Unreal 的加倍。</translation>
    </message>
    <message>
        <source>Rotation %1°, %2°, %3°: it shines along -Z, not +X.</source>
        <translation>Rotation %1°、%2°、%3°：它沿 -Z 而非 +X 照射。</translation>
    </message>
    <message>
        <source>Cycles has no radius, so the light reaches further.</source>
        <translation>Cycles 没有半径，因此光照得更远。</translation>
    </message>
    <message>
        <source>Or %1 nits, at %2 by %3 m. That is twice Unreal&apos;s nominal %4, as it renders.</source>
        <translation>或 %1 尼特，尺寸 %2 × %3 m。这是 Unreal 标称值 %4 的两倍，与其渲染一致。</translation>
    </message>
    <message>
        <source>Or %1 cd. Unity&apos;s EV100 is not Unreal&apos;s EV.</source>
        <translation>或 %1 cd。Unity 的 EV100 不同于 Unreal 的 EV。</translation>
    </message>
    <message>
        <source>%1 lm with Reflector on, or %2 lm with it off.</source>
        <translation>Reflector 开启时为 %1 lm，关闭时为 %2 lm。</translation>
    </message>
    <message>
        <source>Outer angle %1° and inner %2°: these are full angles.</source>
        <translation>外角 %1°，内角 %2°：均为全角。</translation>
    </message>
    <message>
        <source>Range %1 m, which fades as Unreal&apos;s radius does.</source>
        <translation>Range %1 m，衰减方式与 Unreal 的半径相同。</translation>
    </message>
    <message>
        <source>No figure: how Godot scales an area light is not verified.</source>
        <translation>无数值：尚未验证 Godot 如何缩放面光源。</translation>
    </message>
    <message>
        <source>With physical light units on, and Energy 1.</source>
        <translation>需开启物理光照单位，且 Energy 为 1。</translation>
    </message>
    <message>
        <source>Range %1 m, and Attenuation 2: its default of 1 is not inverse square.</source>
        <translation>Range %1 m，Attenuation 2：其默认值 1 不是平方反比。</translation>
    </message>
    <message>
        <source>Angle %1°, a half angle (not verified).</source>
        <translation>Angle %1°，为半角（未验证）。</translation>
    </message>
    <message>
        <source>There is no inner angle, and the cone fades by another curve.</source>
        <translation>没有内角，且锥体按另一种曲线衰减。</translation>
    </message>
    <message>
        <source>The barn doors are not carried over.</source>
        <translation>挡光板无法迁移。</translation>
    </message>
    <message>
        <source>The source length is not carried over.</source>
        <translation>发光体长度无法迁移。</translation>
    </message>
    <message>
        <source>A Sky Atmosphere&apos;s dimming is not included.</source>
        <translation>未计入 Sky Atmosphere 的减光。</translation>
    </message>
    <message>
        <source>No figure: %1.</source>
        <translation>无数值：%1。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>a sky light&apos;s intensity only multiplies its picture</source>
        <translation>天空光照的强度只是其图像的乘数</translation>
    </message>
    <message>
        <source>its brightness is in a Blueprint or an IES asset that was not read</source>
        <translation>其亮度位于未读取的蓝图或 IES 资产中</translation>
    </message>
    <message>
        <source>with inverse-square falloff off, it has no physical unit</source>
        <translation>关闭平方反比衰减后，它没有物理单位</translation>
    </message>
    <message>
        <source>The IES profile is not carried over: the intensity is its peak.</source>
        <translation>IES 描述文件无法迁移：强度取其峰值。</translation>
    </message>
    <message>
        <source>The light function is not carried over.</source>
        <translation>光照函数无法迁移。</translation>
    </message>
    <message>
        <source>The light has no known candelas. Use IES Intensity in Candelas gives the file&apos;s %1 cd.</source>
        <translation>该光源的坎德拉值未知。以 Candelas 为单位启用 Use IES Intensity，可得到文件的 %1 cd。</translation>
    </message>
    <message>
        <source>The light&apos;s peak is %1 cd. Use IES Intensity in Candelas, at scale 1, gives the file&apos;s %2 cd.</source>
        <translation>该光源的峰值为 %1 cd。以 Candelas 为单位、缩放为 1 启用 Use IES Intensity，可得到文件的 %2 cd。</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. With both angles at 80° it keeps %2%.</source>
        <translation>锥体将描述文件的光通量削减到 %1%。两个角度都为 80° 时可保留 %2%。</translation>
    </message>
    <message>
        <source>A rect light doubles the profile and fades it sideways, to %1% of its flux. A point light in its place gives it as measured.</source>
        <translation>矩形光源会使描述文件加倍并向两侧衰减，光通量变为 %1%。换用点光源可得到实测结果。</translation>
    </message>
    <message>
        <source>The cone cuts the profile to %1% of its flux. A point light in its place gives all of it.</source>
        <translation>锥体将描述文件的光通量削减到 %1%。换用点光源可全部保留。</translation>
    </message>
    <message>
        <source>Its settings are kept, and the file stands for its asset %1.</source>
        <translation>其设置保持不变，该文件代表其资产 %1。</translation>
    </message>
    <message>
        <source>Set to Use IES Intensity in Candelas, for the file&apos;s peak of %1 cd.</source>
        <translation>已设为以 Candelas 为单位启用 Use IES Intensity，以得到文件的峰值 %1 cd。</translation>
    </message>
    <message>
        <source>Turned to pitch -90, since a profile&apos;s nadir is the light&apos;s forward axis.</source>
        <translation>已将俯仰角转为 -90，因为描述文件的天底方向是光源的前向轴。</translation>
    </message>
    <message>
        <source>Use IES Intensity gives a file&apos;s candelas only in Candelas or EV. Here its peak is read as %1.</source>
        <translation>Use IES Intensity 只有在单位为 Candelas 或 EV 时才给出文件的坎德拉值。此处其峰值被读作 %1。</translation>
    </message>
    <message>
        <source>Use IES Intensity reads the file&apos;s %1 cd as %2, which gives %3 cd. Candelas gives the file&apos;s figure.</source>
        <translation>Use IES Intensity 将文件的 %1 cd 读作 %2，结果为 %3 cd。使用 Candelas 可得到文件的数值。</translation>
    </message>
    <message>
        <source>The profile&apos;s nadir is the light&apos;s forward axis, which is level. Pitch -90 hangs it as measured.</source>
        <translation>描述文件的天底方向是光源的前向轴，而它目前是水平的。俯仰角 -90 才是测量时的悬挂方向。</translation>
    </message>
    <message>
        <source>World position in centimetres, with Z up.</source>
        <translation>世界位置，单位为厘米，Z 轴向上。</translation>
    </message>
    <message>
        <source>In degrees. Pitch -90 points straight down.</source>
        <translation>单位为度。俯仰角 -90 指向正下方。</translation>
    </message>
    <message>
        <source>Stretches a mesh, or a volume&apos;s brush, which starts as a 200 cm cube.</source>
        <translation>拉伸网格体或体积的笔刷，笔刷初始为 200 cm 的立方体。</translation>
    </message>
    <message>
        <source>A light reaches a shape, and is blocked by it, only if they share a channel. Meters are on channel 0.</source>
        <translation>光源与形状有共同通道时，才会照到它并被它遮挡。测光表位于通道 0。</translation>
    </message>
    <message>
        <source>The share of light that the surface throws back. It sets bounce and the camera&apos;s picture, and is not exported.</source>
        <translation>表面反射光的比例。它决定反弹和摄像机画面，不会导出。</translation>
    </message>
    <message>
        <source>How brightly the surface glows by itself. It is not exported.</source>
        <translation>表面自发光的亮度。不会导出。</translation>
    </message>
    <message>
        <source>Each of the engine&apos;s basic shapes is 100 cm across at scale 1 (inferred).</source>
        <translation>引擎的各基本形状在缩放为 1 时宽 100 cm（推断）。</translation>
    </message>
    <message>
        <source>Off, direct light passes through it.</source>
        <translation>关闭时，直接光会穿过它。</translation>
    </message>
    <message>
        <source>A shape that is not visible neither blocks nor reflects light.</source>
        <translation>不可见的形状既不遮光也不反光。</translation>
    </message>
    <message>
        <source>From wall to wall and from floor to ceiling, in centimetres.</source>
        <translation>墙到墙、地面到天花板的尺寸，单位为厘米。</translation>
    </message>
    <message>
        <source>A thick wall lets less slanting light through a window.</source>
        <translation>墙越厚，斜射进窗户的光越少。</translation>
    </message>
    <message>
        <source>Off, the room is open to the sun and the sky.</source>
        <translation>关闭时，房间向太阳和天空敞开。</translation>
    </message>
    <message>
        <source>A limit on auto exposure: EV100 with the extended range on, and the white point in cd/m² with it off. Make both equal to fix the exposure.</source>
        <translation>自动曝光的限值：扩展范围开启时为 EV100，关闭时为以 cd/m² 计的白点。将两者设为相等可固定曝光。</translation>
    </message>
    <message>
        <source>Histogram and Basic adapt to the picture; Manual does not.</source>
        <translation>Histogram 和 Basic 会适应画面；Manual 不会。</translation>
    </message>
    <message>
        <source>Stops added in every mode; positive is brighter. The engine&apos;s default is 1, not 0.</source>
        <translation>在所有模式下叠加的档数；正值更亮。引擎默认值是 1，不是 0。</translation>
    </message>
    <message>
        <source>In Manual, takes the EV100 from aperture, shutter and ISO. Off, the EV100 is 0.</source>
        <translation>在 Manual 下，由光圈、快门和 ISO 得出 EV100。关闭时 EV100 为 0。</translation>
    </message>
    <message>
        <source>A higher f-number is darker. It also changes the depth of field.</source>
        <translation>f 值越大越暗。它也会改变景深。</translation>
    </message>
    <message>
        <source>60 means 1/60 s. A higher number is darker.</source>
        <translation>60 表示 1/60 s。数值越大越暗。</translation>
    </message>
    <message>
        <source>A higher ISO is brighter.</source>
        <translation>ISO 越高越亮。</translation>
    </message>
    <message>
        <source>Histogram meters the pixels between the low and the high percentile.</source>
        <translation>Histogram 对高低百分位之间的像素测光。</translation>
    </message>
    <message>
        <source>An end of the range that the histogram covers.</source>
        <translation>直方图覆盖范围的一端。</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a brighter scene.</source>
        <translation>适应更亮的场景时，每秒变化的档数。</translation>
    </message>
    <message>
        <source>Stops a second, when adapting to a darker scene.</source>
        <translation>适应更暗的场景时，每秒变化的档数。</translation>
    </message>
    <message>
        <source>Shapes the tone curve in the Exposure tab.</source>
        <translation>决定曝光选项卡中色调曲线的形状。</translation>
    </message>
    <message>
        <source>Changes saturated colours in the camera&apos;s picture, and no grey.</source>
        <translation>改变摄像机画面中的饱和色，不影响灰色。</translation>
    </message>
    <message>
        <source>Below 1, local exposure pulls broad bright or dark areas toward middle grey. The camera&apos;s picture leaves that out.</source>
        <translation>小于 1 时，局部曝光会将大片亮区或暗区拉向中灰。摄像机画面不含此效果。</translation>
    </message>
    <message>
        <source>Volumes are applied in rising priority, so the highest wins.</source>
        <translation>体积按优先级从低到高应用，因此最高者胜出。</translation>
    </message>
    <message>
        <source>How far outside the volume its settings fade in.</source>
        <translation>其设置在体积外多远处开始淡入。</translation>
    </message>
    <message>
        <source>How far the volume pulls each number toward its own.</source>
        <translation>体积将各数值拉向自身数值的程度。</translation>
    </message>
    <message>
        <source>Untick it to switch the volume off.</source>
        <translation>取消勾选可关闭体积。</translation>
    </message>
    <message>
        <source>Applies everywhere, not only inside the brush.</source>
        <translation>作用于所有位置，而不只是笔刷内部。</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>an array needs something to copy, and at least one column and row</source>
        <translation>阵列需要有可复制的对象，且至少一行一列</translation>
    </message>
    <message>
        <source>an array holds at most %1 actors</source>
        <translation>阵列最多包含 %1 个 Actor</translation>
    </message>
    <message>
        <source>with a spacing of 0 the copies would lie on each other</source>
        <translation>间距为 0 时副本会相互重叠</translation>
    </message>
    <message>
        <source>Make it %2 by %3, over %4 by %5 cm. New actors: %1.</source>
        <translation>排成 %2 × %3，范围 %4 × %5 cm。新增 Actor：%1。</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>beyond %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>%1: linear %2, sRGB %3</source>
        <translation>%1：线性 %2，sRGB %3</translation>
    </message>
    <message>
        <source>%1: emits %2 lm</source>
        <translation>%1：发出 %2 lm</translation>
    </message>
    <message>
        <source>%1: %2 lx</source>
        <translation>%1：%2 lx</translation>
    </message>
    <message>
        <source>a spot&apos;s beam angle must be above 0° and below %1°</source>
        <translation>聚光灯的光束角必须大于 0° 且小于 %1°</translation>
    </message>
    <message>
        <source>the field angle must be wider than the beam angle</source>
        <translation>光场角必须大于光束角</translation>
    </message>
    <message>
        <source>No cone is that soft: the field angle comes out as %1°.</source>
        <translation>锥体无法如此柔和：光场角实际为 %1°。</translation>
    </message>
    <message>
        <source>a field angle needs a beam angle too</source>
        <translation>给出光场角时还需要光束角</translation>
    </message>
    <message>
        <source>With no beam angle, the cone is the one that holds the lumens.</source>
        <translation>未给出光束角，因此取能容纳这些流明的锥角。</translation>
    </message>
    <message>
        <source>With no beam angle, the outer cone stays at %1°.</source>
        <translation>未给出光束角，因此外锥角保持 %1°。</translation>
    </message>
    <message>
        <source>only a panel can be given in nits</source>
        <translation>只有面板灯能以尼特给出</translation>
    </message>
    <message>
        <source>Only a spot light has cones, so the beam angle is not matched.</source>
        <translation>只有聚光源有锥角，因此未匹配光束角。</translation>
    </message>
    <message>
        <source>With no size, it is taken as %1 by %2 cm.</source>
        <translation>未给出尺寸，按 %1 × %2 cm 处理。</translation>
    </message>
    <message>
        <source>The engine renders a rect light at twice its figure, so this is half the sheet&apos;s.</source>
        <translation>引擎按数值的两倍渲染矩形光源，因此这里取规格书的一半。</translation>
    </message>
    <message>
        <source>the light&apos;s colour or barn doors let nothing out</source>
        <translation>光源的颜色或挡光板使光无法射出</translation>
    </message>
    <message>
        <source>the lamp needs lumens, candelas or nits above 0</source>
        <translation>灯需要大于 0 的流明、坎德拉或尼特值</translation>
    </message>
    <message>
        <source>Type %1. It really emits %2 lm, and peaks at %3 cd.</source>
        <translation>输入 %1。实际发出 %2 lm，峰值为 %3 cd。</translation>
    </message>
    <message>
        <source>The peak is matched, and the sheet&apos;s %1 lm is not.</source>
        <translation>峰值已匹配，但规格书的 %1 lm 未能匹配。</translation>
    </message>
    <message>
        <source>some of %1&apos;s values sit in a Blueprint that was not read</source>
        <translation>%1 的部分值位于未读取的蓝图中</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 已锁定</translation>
    </message>
    <message>
        <source>at %1° the sun is too low or too dark to give that: raise it</source>
        <translation>太阳在 %1° 时过低或过暗，达不到该值：请将其升高</translation>
    </message>
    <message>
        <source>That is over twice the brightest real sunlight. Was the sun higher when it was metered?</source>
        <translation>这超过了真实最强日光的两倍。测光时太阳是否更高？</translation>
    </message>
    <message>
        <source>%1 stays: what it captures cannot be known. Give it a luminance in Details, or the stock daylight cubemap.</source>
        <translation>%1 保持不变：无法得知它捕获的内容。请在细节中为其指定亮度，或使用自带的日光立方体贴图。</translation>
    </message>
    <message>
        <source>%1 is black</source>
        <translation>%1 为黑色</translation>
    </message>
    <message>
        <source>No sun</source>
        <translation>没有太阳</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx</source>
        <translation>太阳 Intensity %1 lx</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx above the atmosphere, of which %2% arrives</source>
        <translation>太阳 Intensity 在大气层外为 %1 lx，其中 %2% 到达</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx with the sun overhead, of which %2% arrives</source>
        <translation>太阳 Intensity 在当顶时为 %1 lx，其中 %2% 到达</translation>
    </message>
    <message>
        <source>%1; sky light Intensity %2.</source>
        <translation>%1；天空光照 Intensity %2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2 (Rec. 709).</source>
        <translation>按 Unreal %1 的亮度权重：%2（Rec. 709）。</translation>
    </message>
    <message>
        <source>With the luminance weights of Unreal %1: %2. Lux here is Rec. 709, and reads up to 2% off.</source>
        <translation>按 Unreal %1 的亮度权重：%2。此处的照度按 Rec. 709 计算，最多偏差 2%。</translation>
    </message>
    <message>
        <source>the shade must be from 0 up to the reading in the sun</source>
        <translation>阴影处的读数必须在 0 到阳光下的读数之间</translation>
    </message>
    <message>
        <source>%1 stays, and adds to that.</source>
        <translation>%1 保持不变，其光照会叠加在此之上。</translation>
    </message>
    <message>
        <source>auto exposure would undo any change of light: use Manual, or set Min and Max EV100 alike</source>
        <translation>自动曝光会抵消光照的任何变化：请使用 Manual，或将 Min EV100 和 Max EV100 设为相同</translation>
    </message>
    <message>
        <source>the key, %1, gives no light on %2</source>
        <translation>主光 %1 照不到 %2</translation>
    </message>
    <message>
        <source>%1 (other light aside)</source>
        <translation>%1（不计其他光）</translation>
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
        <translation>%1，内锥角 %2°，外锥角 %3°</translation>
    </message>
    <message>
        <source>%1 on %2 by %3 cm</source>
        <translation>%1，尺寸 %2 × %3 cm</translation>
    </message>
    <message>
        <source>the fixture must be a point, spot or rect light that gives a known light</source>
        <translation>灯具必须是发光量已知的点光源、聚光源或矩形光源</translation>
    </message>
    <message>
        <source>a layout has from 1 to %1 lamps</source>
        <translation>布灯的灯数须为 1 到 %1</translation>
    </message>
    <message>
        <source>the height, the lux and the area must be above 0</source>
        <translation>高度、照度和面积必须大于 0</translation>
    </message>
    <message>
        <source>a radius of %1 cm leaves only %2% of the light %3 cm below</source>
        <translation>%1 cm 的半径在下方 %3 cm 处只保留 %2% 的光</translation>
    </message>
    <message>
        <source>The figures leave out the scene&apos;s other lights (%1).</source>
        <translation>这些数值不含场景中的其他光源（%1）。</translation>
    </message>
    <message>
        <source>One lamp in the middle</source>
        <translation>中央一盏灯</translation>
    </message>
    <message>
        <source>%1 lamps in a row, %2 cm apart</source>
        <translation>%1 盏灯排成一行，间距 %2 cm</translation>
    </message>
    <message>
        <source>%1 lamps, %2 by %3, %4 and %5 cm apart</source>
        <translation>%1 盏灯，%2 × %3，间距 %4 和 %5 cm</translation>
    </message>
    <message>
        <source>%1, at %2 with a radius of %3 cm: mean %4 lx, uniformity %5</source>
        <translation>%1，%2，半径 %3 cm：平均 %4 lx，均匀度 %5</translation>
    </message>
    <message>
        <source>no light arrives from that height: is it above a ceiling?</source>
        <translation>从该高度没有光到达：是否位于天花板上方？</translation>
    </message>
    <message>
        <source>To light the corners, the outer lamps hang only %1 of a spacing from the edge.</source>
        <translation>为照亮角落，外侧的灯距边缘仅 %1 个间距。</translation>
    </message>
    <message>
        <source>Fewer fail: with %1, the uniformity is only %2.</source>
        <translation>再少就不达标：%1 盏时均匀度只有 %2。</translation>
    </message>
    <message>
        <source>That count falls short of a uniformity of %1. %2.</source>
        <translation>该灯数达不到 %1 的均匀度。%2。</translation>
    </message>
    <message>
        <source>A uniformity of %1 is out of reach. The best is: %2.</source>
        <translation>无法达到 %1 的均匀度。最佳方案：%2。</translation>
    </message>
    <message>
        <source>More height, a wider beam or bounce would even it out. A cell in shadow keeps it near 0.</source>
        <translation>增加高度、加宽光束或启用反弹可使其更均匀。只要有单元格处于阴影中，均匀度就接近 0。</translation>
    </message>
    <message>
        <source>No radius can shrink by 2% without a visible loss (%1 lx at this exposure, inferred).</source>
        <translation>没有哪个半径能缩小 2% 而无可见损失（此曝光下为 %1 lx，推断）。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii and lose nothing visible (under %2 lx, inferred). Lights that overlap on the work plane go from %3 to %4 on average, and from %5 to %6 at most.</source>
        <translation>缩小 %1 个半径且无可见损失（低于 %2 lx，推断）。工作面上重叠的光源数平均从 %3 降至 %4，最多处从 %5 降至 %6。</translation>
    </message>
    <message>
        <source>Locked, and so left as it is.</source>
        <translation>已锁定，因此保持不变。</translation>
    </message>
    <message>
        <source>Left as it is: it is off, not known or not physical.</source>
        <translation>保持不变：它已关闭、未知或为非物理光源。</translation>
    </message>
    <message>
        <source>A loss too small to see can still move where a path counts as hidden.</source>
        <translation>小到看不见的损失仍可能改变路径上算作隐蔽的位置。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>EV100 %1, white point %2 cd/m²; an incident meter reads %3 lx. A Manual volume with this camera and compensation 0 reproduces it.</source>
        <translation>EV100 %1，白点 %2 cd/m²；入射式测光表读数为 %3 lx。使用此摄像机设置且补偿为 0 的 Manual 体积可将其重现。</translation>
    </message>
    <message>
        <source>A grey card then lands at %1 before the tone curve (%2 at the default compensation). Compensation %3 makes it 0.18.</source>
        <translation>此时灰卡在色调曲线之前为 %1（默认补偿下为 %2）。补偿设为 %3 可使其为 0.18。</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops darker.</source>
        <translation>阳光 16 法则：晴天为 f/16、%1。此场景比它暗 %2 档。</translation>
    </message>
    <message>
        <source>Sunny 16: full sun is f/16 at %1. This is %2 stops brighter.</source>
        <translation>阳光 16 法则：晴天为 f/16、%1。此场景比它亮 %2 档。</translation>
    </message>
    <message>
        <source>the radius of %1, %2 cm, leaves next to nothing at %3 cm</source>
        <translation>%1 的半径为 %2 cm，在 %3 cm 处几乎没有光</translation>
    </message>
    <message>
        <source>%1 gives no known light along its axis</source>
        <translation>%1 沿其轴向没有已知的光</translation>
    </message>
    <message>
        <source>For %1 lx at %2 cm, %3 needs %4.</source>
        <translation>要在 %2 cm 处达到 %1 lx，%3 需要 %4。</translation>
    </message>
    <message>
        <source>a new 30° spot</source>
        <translation>新的 30° 聚光源</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>a lamp preset needs a light that is on and physical, with no IES profile</source>
        <translation>灯具预设需要已开启、符合物理且没有 IES 描述文件的光源</translation>
    </message>
    <message>
        <source>its exposure adapts, and so has no one EV100</source>
        <translation>其曝光会自动适应，因此没有固定的 EV100</translation>
    </message>
    <message>
        <source>only a light, a volume, a shape or a meter with a target makes a preset</source>
        <translation>只有光源、体积、形状或带目标的测光表能存为预设</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯具</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>参考照度</translation>
    </message>
    <message>
        <source>Luminance</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Albedo</source>
        <translation>反照率</translation>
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
        <translation>光束 %1°</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 lx in shade</source>
        <translation>阴影处 %1 lx</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>uniformity %1</source>
        <translation>均匀度 %1</translation>
    </message>
    <message>
        <source>albedo %1</source>
        <translation>反照率 %1</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Add a %1 of %2.</source>
        <translation>添加一个 %2 的 %1。</translation>
    </message>
    <message>
        <source>Sun Intensity %1 lx, and the sky light gives the rest.</source>
        <translation>太阳 Intensity %1 lx，其余由天空光照提供。</translation>
    </message>
    <message>
        <source>The lights stay: solve them for %1 lx.</source>
        <translation>光源保持不变：请按 %1 lx 求解。</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2, which keeps a grey card %3 stops dark.</source>
        <translation>%1 曝光为 EV100 %2，灰卡会偏暗 %3 档。</translation>
    </message>
    <message>
        <source>%1 Exposure at EV100 %2.</source>
        <translation>%1 曝光为 EV100 %2。</translation>
    </message>
    <message>
        <source>Hold the exposure at EV100 %1. A grey card is then middle grey under %2 lx.</source>
        <translation>将曝光固定为 EV100 %1。此时灰卡在 %2 lx 下呈中灰。</translation>
    </message>
    <message>
        <source>A guide value at second hand: meeting it shows no compliance with any standard.</source>
        <translation>转引的参考值：达到它并不表示符合任何标准。</translation>
    </message>
    <message>
        <source>a new zone over the work plane</source>
        <translation>工作面上的新区域</translation>
    </message>
    <message>
        <source>select a shape, a room (for its ceiling) or a captured sky light to give it %1 cd/m²</source>
        <translation>请选择形状、房间（用于其天花板）或捕获式天空光照，以将其设为 %1 cd/m²</translation>
    </message>
    <message>
        <source>Give %1 a luminance of %2 cd/m².</source>
        <translation>将 %1 的亮度设为 %2 cd/m²。</translation>
    </message>
    <message>
        <source>Give %1 an albedo of %2.</source>
        <translation>将 %1 的反照率设为 %2。</translation>
    </message>
    <message>
        <source>every shape that has none of its own</source>
        <translation>所有未单独设置的形状</translation>
    </message>
    <message>
        <source>To light a subject at %1 cm, a radius of %2 cm keeps %3% of the light.</source>
        <translation>要照亮 %1 cm 处的主体，%2 cm 的半径可保留 %3% 的光。</translation>
    </message>
    <message>
        <source>To stop at a wall %1 cm away, %2 cm leaves it only %3%. Not for lighting it.</source>
        <translation>要止于 %1 cm 外的墙，%2 cm 只给墙留下 %3%。不适合用来照亮墙面。</translation>
    </message>
    <message>
        <source>With exponent falloff the radius shapes the whole curve, so any change shows.</source>
        <translation>使用指数衰减时，半径决定整条曲线，因此任何更改都看得出来。</translation>
    </message>
    <message>
        <source>This light gives nothing, so its radius loses nothing.</source>
        <translation>此光源不发光，因此其半径不会造成损失。</translation>
    </message>
    <message>
        <source>To lose nothing visible at this exposure (under %1 lx, inferred), %2 cm is the least.</source>
        <translation>要在此曝光下无可见损失（低于 %1 lx，推断），至少需要 %2 cm。</translation>
    </message>
    <message>
        <source>%1 is not on lighting channel 0, which meters read</source>
        <translation>%1 不在测光表读取的光照通道 0 上</translation>
    </message>
    <message>
        <source>%1 casts a shadow on it from %2</source>
        <translation>%1 挡住了 %2 照向它的光</translation>
    </message>
    <message>
        <source>it lies in shadow from %1</source>
        <translation>它处于 %1 照不到的阴影中</translation>
    </message>
    <message>
        <source>there is no light that may be changed</source>
        <translation>没有可更改的光源</translation>
    </message>
    <message>
        <source>it is %1 cm from %2, whose radius of %3 cm leaves it %4%. A radius of %5 cm keeps 90%</source>
        <translation>它距 %2 有 %1 cm，而该光源 %3 cm 的半径只给它留下 %4%。%5 cm 的半径可保留 90%</translation>
    </message>
    <message>
        <source>it faces away from %1, or is only grazed by it</source>
        <translation>它背对 %1，或只被其掠射</translation>
    </message>
    <message>
        <source>it is outside the cone of %1, or at its very edge</source>
        <translation>它在 %1 的锥体之外，或恰在边缘</translation>
    </message>
    <message>
        <source>it is outside the beam of %1</source>
        <translation>它在 %1 的光束之外</translation>
    </message>
    <message>
        <source>Its radius of %1 cm takes over half of its light from %2. A larger radius would need less intensity.</source>
        <translation>其 %1 cm 的半径使照到 %2 的光损失过半。增大半径可降低所需强度。</translation>
    </message>
    <message>
        <source>Left out, as what it gives is not known.</source>
        <translation>因其发光量未知而略去。</translation>
    </message>
    <message>
        <source>Best turned off. No EV is dark, so it goes down 20 stops.</source>
        <translation>最好关闭。EV 无法表示全暗，因此降低 20 档。</translation>
    </message>
    <message>
        <source>Best turned off.</source>
        <translation>最好关闭。</translation>
    </message>
    <message>
        <source>light that is not being solved already gives it %1 lx</source>
        <translation>不参与求解的光已为其提供 %1 lx</translation>
    </message>
    <message>
        <source>no one factor suits both it and the other targets</source>
        <translation>没有哪个倍数能同时满足它和其他目标</translation>
    </message>
    <message>
        <source>its lights also fall on other targets, which need them otherwise</source>
        <translation>其光源也照到其他目标，而那些目标的需求不同</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>未达到：%1。</translation>
    </message>
    <message>
        <source>no meter or zone has a target</source>
        <translation>没有测光表或区域设有目标</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>Set %1 lights to %2 each</source>
        <translation>将 %1 个光源各设为 %2</translation>
    </message>
    <message>
        <source>Scale %1 lights by %2</source>
        <translation>将 %1 个光源乘以 %2</translation>
    </message>
    <message>
        <source>Change %1 lights</source>
        <translation>更改 %1 个光源</translation>
    </message>
    <message>
        <source>Out of reach: %1 on %2, where %3 lx falls now, as %4.</source>
        <translation>无法在 %2 上达到 %1（目前为 %3 lx），因为%4。</translation>
    </message>
    <message>
        <source>Nothing to change: %1 has %2 lx.</source>
        <translation>无需更改：%1 已有 %2 lx。</translation>
    </message>
    <message>
        <source>Nothing to change: %1 of %2 targets are met.</source>
        <translation>无需更改：%2 个目标中已达到 %1 个。</translation>
    </message>
    <message>
        <source>%1 for %2 on %3, now %4 lx.</source>
        <translation>%1，使 %3 达到 %2（目前为 %4 lx）。</translation>
    </message>
    <message>
        <source>%1 to meet all %2 targets.</source>
        <translation>%1，以达到全部 %2 个目标。</translation>
    </message>
    <message>
        <source>%1 to come closest: %2 of %3 targets are still missed, the worst by %4%.</source>
        <translation>%1，以尽量接近：%3 个目标中仍有 %2 个未达到，最大偏差 %4%。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a target cannot be below 0 lx</source>
        <translation>目标不能低于 0 lx</translation>
    </message>
    <message>
        <source>the work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>at least %1 lx</source>
        <translation>至少 %1 lx</translation>
    </message>
    <message>
        <source>at most %1 lx</source>
        <translation>至多 %1 lx</translation>
    </message>
    <message>
        <source>Direct light only: no shadows, no bounce</source>
        <translation>仅直接光：无阴影，无反弹</translation>
    </message>
    <message>
        <source>Direct light with shadows, no bounce</source>
        <translation>直接光及阴影，无反弹</translation>
    </message>
    <message>
        <source>Shadows and physical bounce, which only approximates Lumen</source>
        <translation>阴影及物理反弹（仅为 Lumen 的近似）</translation>
    </message>
    <message>
        <source>No shadows, but physical bounce, which only approximates Lumen</source>
        <translation>无阴影，有物理反弹（仅为 Lumen 的近似）</translation>
    </message>
    <message>
        <source>%1; emissive surfaces included</source>
        <translation>%1；含自发光表面</translation>
    </message>
    <message>
        <source>%1; lights off channel 0, which meters do not see: %2</source>
        <translation>%1；不在通道 0、测光表测不到的光源：%2</translation>
    </message>
    <message>
        <source>%1; non-physical lights: %2</source>
        <translation>%1；非物理光源：%2</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>its packed numbers are damaged</source>
        <translation>其压缩的数值已损坏</translation>
    </message>
    <message>
        <source>expected a mesh as it was read, with no glow</source>
        <translation>应为读取时原样且不发光的网格体</translation>
    </message>
    <message>
        <source>Left out: it has become another kind of light. Delete it in the editor, and paste this one.</source>
        <translation>已略过：它已变成另一种光源。请在编辑器中删除它，再粘贴这一个。</translation>
    </message>
    <message>
        <source>Its move is left out: its level is placed more than once. Move it in the editor.</source>
        <translation>已略过其移动：它所在的关卡被放置了多次。请在编辑器中移动它。</translation>
    </message>
    <message>
        <source>Its copies here were changed in different ways, but the editor has only one. The first change is sent.</source>
        <translation>它在此处的各个副本改动不同，但编辑器中只有一个。将发送第一个更改。</translation>
    </message>
    <message>
        <source>It is here more than once, but is one actor in the editor. The change goes to every copy.</source>
        <translation>它在此处出现多次，但在编辑器中是同一个 Actor。更改会作用于每个副本。</translation>
    </message>
    <message>
        <source>this is none of the formats that Luxbench reads (%1): it starts with &quot;%2&quot;</source>
        <translation>这不是 Luxbench 能读取的格式（%1）：它以“%2”开头</translation>
    </message>
    <message>
        <source>Its Unreal project is no longer at %1. Everything is shown as it was saved.</source>
        <translation>其 Unreal 项目已不在 %1。所有内容按保存时的样子显示。</translation>
    </message>
    <message>
        <source>Meshes that are not in %1: %2. They are shown as they were saved.</source>
        <translation>%1 中缺少的网格体：%2。它们按保存时的样子显示。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground, from the Sky Atmosphere. That is about 10% from the engine, and leaves out clouds and fog.</source>
        <translation>由 Sky Atmosphere 在开阔水平地面上给出 %1 lx。与引擎相差约 10%，不含云和雾。</translation>
    </message>
    <message>
        <source>Gives %1 lx on open level ground.</source>
        <translation>在开阔水平地面上给出 %1 lx。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Gives nothing: its actor is hidden in the game. The editor still shows its light (inferred).</source>
        <translation>不发光：其 Actor 在游戏中隐藏。编辑器仍显示它的光（推断）。</translation>
    </message>
    <message>
        <source>Diffuse Scale</source>
        <translation>Diffuse Scale</translation>
    </message>
    <message>
        <source>Its lux is multiplied by its Diffuse Scale of %1.</source>
        <translation>其照度乘以 Diffuse Scale %1。</translation>
    </message>
    <message>
        <source>IES not loaded</source>
        <translation>IES 未加载</translation>
    </message>
    <message>
        <source>light function</source>
        <translation>光照函数</translation>
    </message>
    <message>
        <source>stock values</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>What the level does not save is taken from the stock %1.</source>
        <translation>关卡未保存的值取自默认的 %1。</translation>
    </message>
    <message>
        <source>turn inferred</source>
        <translation>朝向为推断</translation>
    </message>
    <message>
        <source>The middle of %1 is taken to face +X. That is inferred; level ground does not depend on it.</source>
        <translation>假定 %1 的中央朝向 +X。这是推断的；水平地面不受影响。</translation>
    </message>
    <message>
        <source>Not evaluated, though it can change the result: %1.</source>
        <translation>未计算，但可能改变结果：%1。</translation>
    </message>
    <message>
        <source>not the one that acts</source>
        <translation>起作用的是另一个</translation>
    </message>
    <message>
        <source>Gives nothing: only one %1 acts, and that is taken to be the last.</source>
        <translation>不起作用：只有一个 %1 生效，假定为最后一个。</translation>
    </message>
    <message>
        <source>not all evaluated</source>
        <translation>部分未计算</translation>
    </message>
    <message>
        <source>r.ExposureOffset is added to the compensation. It is a cheat variable, so a shipped game may ignore it.</source>
        <translation>r.ExposureOffset 会加到曝光补偿上。它是作弊变量，发行版游戏可能忽略它。</translation>
    </message>
    <message>
        <source>W/m², Standard</source>
        <translation>W/m²，Standard</translation>
    </message>
    <message>
        <source>W, Standard</source>
        <translation>W，Standard</translation>
    </message>
    <message>
        <source>W/m², Unitless</source>
        <translation>W/m²，Unitless</translation>
    </message>
    <message>
        <source>W, Unitless</source>
        <translation>W，Unitless</translation>
    </message>
    <message>
        <source>lm, Reflector on</source>
        <translation>lm，Reflector 开</translation>
    </message>
    <message>
        <source>lm, Reflector off</source>
        <translation>lm，Reflector 关</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that this system knows, such as CP932, GBK or CP1251</source>
        <translation>“%1”不是本系统已知的编码（如 CP932、GBK 或 CP1251）</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1. If its letters look wrong, choose another in File &gt; Text encoding, or with --encoding.</source>
        <translation>文本不是 Unicode，已按 %1 读取。如有乱码，请在“文件 &gt; 文本编码”或用 --encoding 另选。</translation>
    </message>
    <message>
        <source>this is not text in the encoding %1</source>
        <translation>这不是 %1 编码的文本</translation>
    </message>
    <message>
        <source>this is a workbook or an archive, not text. Save it as CSV, or unpack it</source>
        <translation>这是工作簿或压缩包，不是文本。请另存为 CSV 或解压</translation>
    </message>
    <message>
        <source>a picture of the whole sky is twice as wide as high, and this is %1 by %2</source>
        <translation>全天图的宽应为高的两倍，而这张是 %1 × %2</translation>
    </message>
    <message>
        <source>%1 and the curve %2</source>
        <translation>%1 和曲线 %2</translation>
    </message>
    <message>
        <source>it was saved before Unreal 4.14</source>
        <translation>它保存于 Unreal 4.14 之前</translation>
    </message>
    <message>
        <source>its package holds no such curve</source>
        <translation>其包中没有该曲线</translation>
    </message>
    <message>
        <source>it has weighted tangents, or goes on past its ends</source>
        <translation>它有加权切线，或延伸到两端之外</translation>
    </message>
    <message>
        <source>its compressed data is broken</source>
        <translation>其压缩数据已损坏</translation>
    </message>
    <message>
        <source>it is compressed with %1, which Luxbench cannot unpack</source>
        <translation>它用 %1 压缩，Luxbench 无法解压</translation>
    </message>
    <message>
        <source>it lists no triangles</source>
        <translation>它没有三角形</translation>
    </message>
    <message>
        <source>its data would unpack to %1 MiB, which is too much</source>
        <translation>其数据解压后为 %1 MiB，过大</translation>
    </message>
    <message>
        <source>its data is virtualised or in a .upayload file, and not in the package</source>
        <translation>其数据已虚拟化或位于 .upayload 文件中，不在包内</translation>
    </message>
    <message>
        <source>it holds no source mesh</source>
        <translation>它没有源网格体</translation>
    </message>
    <message>
        <source>its package holds no such mesh</source>
        <translation>其包中没有该网格体</translation>
    </message>
    <message>
        <source>its pixels are stored as %1, which Luxbench cannot read</source>
        <translation>其像素以 %1 存储，Luxbench 无法读取</translation>
    </message>
    <message>
        <source>its package holds no such cubemap</source>
        <translation>其包中没有该立方体贴图</translation>
    </message>
    <message>
        <source>it has six faces, whose order is not known</source>
        <translation>它有六个面，顺序未知</translation>
    </message>
    <message>
        <source>its package holds no such IES profile</source>
        <translation>其包中没有该 IES 配光</translation>
    </message>
    <message>
        <source>It is made Static, as a Static light needs. The actor then cannot move.</source>
        <translation>已设为 Static，这是 Static 灯光所需。Actor 将无法移动。</translation>
    </message>
    <message>
        <source>the type must be point, spot, rect, directional or sky, or a lamp such as downlight, panel, tube or pendant, not &quot;%1&quot;</source>
        <translation>类型须为 point、spot、rect、directional 或 sky，或 downlight、panel、tube、pendant 等灯具，而不是“%1”</translation>
    </message>
    <message>
        <source>Its beam angle is not used: it is no spot, or has an Outer Cone Angle.</source>
        <translation>未使用其光束角：它不是聚光灯，或已有 Outer Cone Angle。</translation>
    </message>
    <message>
        <source>Its figures are taken as a maker&apos;s, so it has the candelas at which Unreal gives that light.</source>
        <translation>其数值视为厂商数据，因此采用 Unreal 能给出该光的坎德拉值。</translation>
    </message>
    <message>
        <source>The new file lacks what these columns said: %1.</source>
        <translation>新文件缺少这些列的内容：%1。</translation>
    </message>
    <message>
        <source>The new file lacks the titles, notes and totals on these lines: %1.</source>
        <translation>新文件缺少这些行的标题、备注和合计：%1。</translation>
    </message>
    <message>
        <source>it has no number, but the other coordinates do; write 0 if that is meant</source>
        <translation>它没有数字，而其他坐标有；如果是 0，请写 0</translation>
    </message>
    <message>
        <source>Left out: its quantity is 0.</source>
        <translation>已略去：数量为 0。</translation>
    </message>
    <message>
        <source>Its quantity gave that many lights, all on one spot: move them apart.</source>
        <translation>已按数量生成灯光，都在同一位置：请把它们分开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of lamps</source>
        <translation>“%1”不是灯具数量</translation>
    </message>
    <message>
        <source>Its negative %1 is written as 0.</source>
        <translation>其负的 %1 写为 0。</translation>
    </message>
    <message>
        <source>it is not a whole PNG or JPEG of up to %1 pixels a side</source>
        <translation>它不是边长不超过 %1 像素的完整 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>it requires the extension %1, which Luxbench cannot read and which could change the light: export it again without that</source>
        <translation>它需要扩展 %1，Luxbench 无法读取且可能改变光照：请不带它重新导出</translation>
    </message>
    <message>
        <source>Extensions that were not read: %1.</source>
        <translation>未读取的扩展：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain file beside the model</source>
        <translation>“%1”不是模型旁的普通文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from its folder</source>
        <translation>文件夹中缺少“%1”</translation>
    </message>
    <message>
        <source>It has an IES light and a plain one. Only the IES light is read.</source>
        <translation>它有一个 IES 灯光和一个普通灯光。只读取 IES 灯光。</translation>
    </message>
    <message>
        <source>Intensities are read as candelas and lux, but Unreal&apos;s exporter may write a light&apos;s number without converting its unit. Take the lights from the level itself, and only the shapes from this file.</source>
        <translation>强度按坎德拉和勒克斯读取，但 Unreal 的导出器可能不换算单位就写入数值。请从关卡本身取灯光，只从此文件取形状。</translation>
    </message>
    <message>
        <source>It gives no colour. The default albedo applies.</source>
        <translation>它没有给出颜色。使用默认反照率。</translation>
    </message>
    <message>
        <source>Its triangles that are mostly clear cast no shadow.</source>
        <translation>其大部分透明的三角形不投射阴影。</translation>
    </message>
    <message>
        <source>Its texture may be clear in places, but counts as solid: %1.</source>
        <translation>其纹理可能局部透明，但按不透明计算：%1。</translation>
    </message>
    <message>
        <source>It is hidden in the file, so Visible is off.</source>
        <translation>它在文件中被隐藏，因此 Visible 已关闭。</translation>
    </message>
    <message>
        <source>It is large, hollow and unlit, so it is taken for a sky dome and casts no shadow.</source>
        <translation>它很大、中空且无光照，因此视为天空球，不投射阴影。</translation>
    </message>
    <message>
        <source>Its masked material is written as opaque.</source>
        <translation>其遮罩材质写为不透明。</translation>
    </message>
    <message>
        <source>this is not an HDR or EXR picture that Luxbench can read</source>
        <translation>这不是 Luxbench 能读取的 HDR 或 EXR 图像</translation>
    </message>
    <message>
        <source>Its ballast-lamp factor of %1 is not applied. With that ballast, the lamp gives that share of the table&apos;s light.</source>
        <translation>未应用其镇流器-灯系数 %1。配用该镇流器时，灯的光为表中数值乘以该系数。</translation>
    </message>
    <message>
        <source>there is no such choice</source>
        <translation>没有该选项</translation>
    </message>
    <message>
        <source>there is no such place or time</source>
        <translation>没有该地点或时间</translation>
    </message>
    <message>
        <source>its data does not have the layout of its version</source>
        <translation>其数据不符合该版本的结构</translation>
    </message>
    <message>
        <source>its package version (%1, %2, %3) is unknown; Luxbench reads those from Unreal 4.5 to 5.8</source>
        <translation>其包版本 (%1, %2, %3) 未知；Luxbench 可读取 Unreal 4.5 到 5.8 的包</translation>
    </message>
    <message>
        <source>Lines that are not points were passed over: %1.</source>
        <translation>已跳过不是点的行：%1。</translation>
    </message>
    <message>
        <source>Left out, as the editor would undo part of the change. %1</source>
        <translation>已略去，因为编辑器会撤销部分更改。%1</translation>
    </message>
    <message>
        <source>Luxbench cannot open this file again, since %1. A project file can hold it.</source>
        <translation>Luxbench 无法再次打开此文件，因为%1。项目文件可以保存它。</translation>
    </message>
    <message>
        <source>this is from Unreal Engine 3 (UDK), whose lights have other properties and no units. Luxbench reads Unreal Engine 4 and 5</source>
        <translation>这来自 Unreal Engine 3 (UDK)，其灯光属性不同且没有单位。Luxbench 读取 Unreal Engine 4 和 5</translation>
    </message>
    <message>
        <source>The new file lacks these actors: %1.</source>
        <translation>新文件缺少这些 Actor：%1。</translation>
    </message>
    <message>
        <source>The new file lacks these lines: %1.</source>
        <translation>新文件缺少这些行：%1。</translation>
    </message>
    <message>
        <source>The new file lacks the level&apos;s name.</source>
        <translation>新文件缺少关卡名称。</translation>
    </message>
    <message>
        <source>The new file lacks the lines that were passed over.</source>
        <translation>新文件缺少被跳过的行。</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; must be a multicast or loopback address with a port, such as %2</source>
        <translation>组“%1”须为带端口的多播或环回地址，如 %2</translation>
    </message>
    <message>
        <source>the bind address &quot;%1&quot; must be 127.0.0.1 or 0.0.0.0</source>
        <translation>绑定地址“%1”须为 127.0.0.1 或 0.0.0.0</translation>
    </message>
    <message>
        <source>the editor&apos;s level has no Movable or Stationary light to check</source>
        <translation>编辑器的关卡中没有可核对的 Movable 或 Stationary 灯光</translation>
    </message>
    <message>
        <source>Our figures use %1.</source>
        <translation>我们的数值使用 %1。</translation>
    </message>
    <message>
        <source>Static lights are not in our figures. Until they are baked, they are in the editor&apos;s.</source>
        <translation>我们的数值不含 Static 灯光。烘焙之前，编辑器的数值包含它们。</translation>
    </message>
    <message>
        <source>No card was measured.</source>
        <translation>没有测量任何卡片。</translation>
    </message>
    <message>
        <source>A card of known brightness read wrongly, so no figure of the editor&apos;s is shown. Its shaders may still be compiling: try again in a minute.</source>
        <translation>已知亮度的卡片读数有误，因此不显示编辑器的数值。其着色器可能仍在编译：请一分钟后重试。</translation>
    </message>
    <message>
        <source>Cards on which the editor and Luxbench agree within %1%: %2 of %3.</source>
        <translation>编辑器与 Luxbench 相差在 %1% 以内的卡片：%2 / %3。</translation>
    </message>
    <message>
        <source>cannot write in the folder for temporary files</source>
        <translation>无法写入临时文件夹</translation>
    </message>
    <message>
        <source>The editor&apos;s export leaves out this light, so it is as it was last saved.</source>
        <translation>编辑器的导出不含此灯光，因此它是上次保存的状态。</translation>
    </message>
    <message>
        <source>it is not the message that was expected</source>
        <translation>这不是预期的消息</translation>
    </message>
    <message>
        <source>the editor&apos;s answer cannot be used: %1</source>
        <translation>无法使用编辑器的应答：%1</translation>
    </message>
    <message>
        <source>it came from another program than the editor that was chosen</source>
        <translation>它来自所选编辑器以外的程序</translation>
    </message>
    <message>
        <source>it is longer than %1 MB</source>
        <translation>它超过 %1 MB</translation>
    </message>
    <message>
        <source>nothing is selected in the editor</source>
        <translation>编辑器中未选择任何内容</translation>
    </message>
    <message>
        <source>Foliage, landscape, BSP, the meshes of sublevels and unloaded actors are as they were last saved.</source>
        <translation>植被、地形、BSP、子关卡的网格体和未加载的 Actor 是上次保存的状态。</translation>
    </message>
    <message>
        <source>The editor&apos;s project was not found, so its meshes and settings are not known.</source>
        <translation>未找到编辑器的项目，因此其网格体和设置未知。</translation>
    </message>
    <message>
        <source>The link does not send rooms. Copy it for Unreal.</source>
        <translation>连接不发送房间。请用“复制到 Unreal”。</translation>
    </message>
    <message>
        <source>There is nothing to send.</source>
        <translation>没有可发送的内容。</translation>
    </message>
    <message>
        <source>Changes that held in the editor: %1 of %2.</source>
        <translation>在编辑器中生效的更改：%1 / %2。</translation>
    </message>
    <message>
        <source>Changed in the editor meanwhile, and left alone: %1</source>
        <translation>期间已在编辑器中更改，未作改动：%1</translation>
    </message>
    <message>
        <source>Left as it was: %1</source>
        <translation>保持原样：%1</translation>
    </message>
    <message>
        <source>Half changed, so press Undo in the editor: %1</source>
        <translation>只改了一半，请在编辑器中撤销：%1</translation>
    </message>
    <message>
        <source>%1. Some changes may have gone in: pull the level to see. They are not sent again</source>
        <translation>%1。部分更改可能已生效：请拉取关卡查看。不会再次发送</translation>
    </message>
    <message>
        <source>%1. Nothing was changed in the editor</source>
        <translation>%1。编辑器中没有任何更改</translation>
    </message>
    <message>
        <source>cannot use the group %1 on %2 (%3)</source>
        <translation>无法在 %2 上使用组 %1（%3）</translation>
    </message>
    <message>
        <source>the editor did not answer within %1 s</source>
        <translation>编辑器未在 %1 秒内应答</translation>
    </message>
    <message>
        <source>the connection is lost: the editor was closed, or another program connected to it</source>
        <translation>连接已断开：编辑器已关闭，或另一个程序连接了它</translation>
    </message>
    <message>
        <source>In the editor, enable the Python Editor Script Plugin. Then tick Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution. If it is ticked, tick it off and on, or restart the editor.</source>
        <translation>请在编辑器中启用 Python Editor Script Plugin，再勾选 Project Settings &gt; Plugins &gt; Python &gt; Enable Remote Execution。如已勾选，请取消后重新勾选，或重启编辑器。</translation>
    </message>
    <message>
        <source>Its Multicast Group Endpoint and Multicast Bind Address must be the same as here: %1 and %2. Up to Unreal 5.2, and on Linux and macOS, try 0.0.0.0 on both sides.</source>
        <translation>其 Multicast Group Endpoint 和 Multicast Bind Address 须与这里相同：%1 和 %2。在 Unreal 5.2 及以前，以及 Linux 和 macOS 上，请两边都试试 0.0.0.0。</translation>
    </message>
    <message>
        <source>A firewall, a VPN or another program on port %1 can also hide the editor.</source>
        <translation>防火墙、VPN 或占用端口 %1 的其他程序也可能导致找不到编辑器。</translation>
    </message>
    <message>
        <source>Remote Execution has no password: any program on this computer can then run Python in the editor, and with 0.0.0.0 any on your network.</source>
        <translation>Remote Execution 没有密码：本机的任何程序都能在编辑器中运行 Python；用 0.0.0.0 时，网络上的任何程序都能。</translation>
    </message>
    <message>
        <source>The link has met only a stand-in for the editor, never Unreal itself.</source>
        <translation>此连接只与编辑器的替身测试过，从未与 Unreal 本身测试。</translation>
    </message>
    <message>
        <source>the editor&apos;s Python failed: %1</source>
        <translation>编辑器的 Python 出错：%1</translation>
    </message>
    <message>
        <source>%1; not in the picture: %2</source>
        <translation>%1；画面不含：%2</translation>
    </message>
    <message>
        <source>This material was not read, so it is opaque and has the default albedo: %1.</source>
        <translation>未读取此材质，因此按不透明和默认反照率处理：%1。</translation>
    </message>
    <message>
        <source>this is not an engine&apos;s Engine folder, which has Content in it</source>
        <translation>这不是引擎的 Engine 文件夹（其中应有 Content）</translation>
    </message>
    <message>
        <source>Left out: the level has over %1 instances.</source>
        <translation>已略去：关卡的实例超过 %1 个。</translation>
    </message>
    <message>
        <source>These layers are off, and were left out: %1.</source>
        <translation>这些层已关闭，已略去：%1。</translation>
    </message>
    <message>
        <source>The level has no layer %1.</source>
        <translation>关卡没有层 %1。</translation>
    </message>
    <message>
        <source>Read as a level instance. How it is placed is inferred.</source>
        <translation>已按关卡实例读取。其放置方式为推断。</translation>
    </message>
    <message>
        <source>Saved before Unreal 4.25, which changes such a volume&apos;s exposure on loading. Only part of that rule is known, so it may be a stop off.</source>
        <translation>保存于 Unreal 4.25 之前，引擎加载时会改动这类体积的曝光。该规则只知道一部分，因此可能差一档。</translation>
    </message>
    <message>
        <source>%1 was not read: %2.</source>
        <translation>未读取 %1：%2。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>The new file lacks the numbers that were out of range.</source>
        <translation>新文件缺少超出范围的数值。</translation>
    </message>
    <message>
        <source>The new file is no longer the scene that was read from it.</source>
        <translation>新文件已不再是从中读取的场景。</translation>
    </message>
    <message>
        <source>The new file lacks any textures, colours of materials, animation and groups that the model had.</source>
        <translation>新文件缺少模型原有的纹理、材质颜色、动画和分组。</translation>
    </message>
    <message>
        <source>The new file lacks the right letters, if the encoding was not the one assumed.</source>
        <translation>如果编码不是假定的那种，新文件中的文字将不正确。</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>旧文件保留为 %1。</translation>
    </message>
    <message>
        <source>The level has another %1 (%2), and only one acts. Keep one of them.</source>
        <translation>关卡中还有另一个 %1（%2），而只有一个生效。请只保留一个。</translation>
    </message>
    <message>
        <source>Two sky lights or atmospheres</source>
        <translation>两个天光或大气</translation>
    </message>
    <message>
        <source>The construction script of %1 sets %2.</source>
        <translation>%1 的构造脚本会设置 %2。</translation>
    </message>
    <message>
        <source>Open the Blueprint %1, and make its construction script set %3 of %2 to %4. Actors that need this: %5.</source>
        <translation>请打开蓝图 %1，让其构造脚本把 %2 的 %3 设为 %4。需要此更改的 Actor：%5。</translation>
    </message>
    <message>
        <source>Better change the Blueprint %1: select %2, and set %3 to %4. %5 of its actors get this same value.</source>
        <translation>最好修改蓝图 %1：选择 %2，把 %3 设为 %4。它的 %5 个 Actor 都是这个值。</translation>
    </message>
    <message>
        <source>%1 of %2 lights</source>
        <translation>灯光 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 meshes, %3</source>
        <translation>网格体 %1/%2，%3</translation>
    </message>
    <message>
        <source>Lights whose brightness is not known</source>
        <translation>亮度未知的灯光</translation>
    </message>
    <message>
        <source>Left out on purpose: %1</source>
        <translation>有意略去：%1</translation>
    </message>
    <message>
        <source>Meshes: %1</source>
        <translation>网格体：%1</translation>
    </message>
    <message>
        <source>Materials whose colour is guessed from a thumbnail</source>
        <translation>颜色由缩略图猜测的材质</translation>
    </message>
    <message>
        <source>Materials with no known colour, which take the default albedo</source>
        <translation>颜色未知、使用默认反照率的材质</translation>
    </message>
    <message>
        <source>Masked materials, taken to let %1% of the light through</source>
        <translation>假定透过 %1% 光线的遮罩材质</translation>
    </message>
    <message>
        <source>Set in the level, and not evaluated</source>
        <translation>关卡中已设置，但未计算</translation>
    </message>
    <message>
        <source>expected LABEL.Property=Value</source>
        <translation>应为 LABEL.Property=Value</translation>
    </message>
    <message>
        <source>no actor is labelled &quot;%1&quot;</source>
        <translation>没有标签为“%1”的 Actor</translation>
    </message>
    <message>
        <source>It has this scene&apos;s lights, which would count twice, so only its shapes came in. Left out: %1.</source>
        <translation>它含有本场景的灯光，会重复计算，因此只导入了形状。已略去：%1。</translation>
    </message>
    <message>
        <source>Left out, as the scene has the same on that spot: %1.</source>
        <translation>已略去，因为场景在该位置已有相同的：%1。</translation>
    </message>
    <message>
        <source>More of it brightens the sky, and leaves the sun alone.</source>
        <translation>越大天空越亮，太阳不变。</translation>
    </message>
    <message>
        <source>The planet&apos;s colour, which it throws back into the sky.</source>
        <translation>行星的颜色，会反射回天空。</translation>
    </message>
    <message>
        <source>Near 1, haze makes a tight glow around the sun.</source>
        <translation>接近 1 时，雾霾在太阳周围形成紧凑的光晕。</translation>
    </message>
    <message>
        <source>Multiplies the sky, and leaves the sun alone.</source>
        <translation>天空的倍率，太阳不变。</translation>
    </message>
    <message>
        <source>A limit of the lens. The current value is kept within it.</source>
        <translation>镜头的限值。当前值会被限制在其内。</translation>
    </message>
    <message>
        <source>Captures the level&apos;s own sky every frame. Luxbench can see only a Sky Atmosphere.</source>
        <translation>每帧捕获关卡的天空。Luxbench 只能看到 Sky Atmosphere。</translation>
    </message>
    <message>
        <source>It is read from the project. You can also drop its .hdr or .exr file on the window.</source>
        <translation>从项目中读取。也可以把它的 .hdr 或 .exr 文件拖到窗口上。</translation>
    </message>
    <message>
        <source>The lower half shows this in place of black, in cd/m² at Intensity 1.</source>
        <translation>下半球显示此颜色而非黑色，单位为 Intensity 1 时的 cd/m²。</translation>
    </message>
    <message>
        <source>Turns the cubemap. Which way it faces, and turns, is inferred.</source>
        <translation>旋转立方体贴图。其朝向和旋转方向为推断。</translation>
    </message>
    <message>
        <source>Multiplies this light&apos;s bounce, and leaves its direct light alone.</source>
        <translation>此灯光反弹光的倍率，直接光不变。</translation>
    </message>
    <message>
        <source>Multiplies the light on matte surfaces, and so the lux.</source>
        <translation>哑光表面上光的倍率，也就是照度的倍率。</translation>
    </message>
    <message>
        <source>A camera further off than this does not see the light. 0 is no limit. Meters ignore it.</source>
        <translation>比这更远的相机看不到此灯光。0 表示不限。测光表不受影响。</translation>
    </message>
    <message>
        <source>The light fades over this much, before Max Draw Distance.</source>
        <translation>灯光在 Max Draw Distance 之前的这段距离内淡出。</translation>
    </message>
    <message>
        <source>Its actor is hidden in the game. Untick this to count the light here; Unreal is not changed.</source>
        <translation>其 Actor 在游戏中隐藏。取消勾选可在此计入该灯光；Unreal 不会改变。</translation>
    </message>
    <message>
        <source>Exposure offset</source>
        <translation>曝光偏移</translation>
    </message>
    <message>
        <source>Forced metering mode</source>
        <translation>强制测光模式</translation>
    </message>
    <message>
        <source>Eye adaptation quality</source>
        <translation>人眼适应质量</translation>
    </message>
    <message>
        <source>Forward shading</source>
        <translation>前向着色</translation>
    </message>
    <message>
        <source>Off, its materials give its colour. Without those, the scene&apos;s default albedo applies: select nothing to set that.</source>
        <translation>关闭时由材质决定颜色。没有材质时使用场景的默认反照率：取消选择即可设置。</translation>
    </message>
    <message>
        <source>An opening</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>A waypoint</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>%1 is out of range; the limit is %2</source>
        <translation>%1 超出范围；限值为 %2</translation>
    </message>
    <message>
        <source>%1 was %2, which is out of range, and is now %3.</source>
        <translation>%1 原为 %2，超出范围，现为 %3。</translation>
    </message>
    <message>
        <source>Light of this temperature shows as white. The picture here only approximates it.</source>
        <translation>此色温的光显示为白色。这里的画面只是近似。</translation>
    </message>
    <message>
        <source>Color Temperature does the opposite of White Balance: it tints the picture.</source>
        <translation>Color Temperature 与 White Balance 相反：它给画面染色。</translation>
    </message>
    <message>
        <source>Not read without their Unreal project</source>
        <translation>没有其 Unreal 项目，未读取</translation>
    </message>
    <message>
        <source>Set in a Blueprint or C++ class that was not read</source>
        <translation>在未读取的蓝图或 C++ 类中设置</translation>
    </message>
    <message>
        <source>Of a kind that Luxbench does not read</source>
        <translation>属于 Luxbench 不读取的类型</translation>
    </message>
    <message>
        <source>Hidden in the game</source>
        <translation>在游戏中隐藏</translation>
    </message>
    <message>
        <source>Brushes that a subtractive brush cuts</source>
        <translation>被减法笔刷切割的笔刷</translation>
    </message>
    <message>
        <source>Attached to an actor that was not read</source>
        <translation>附加到未读取的 Actor</translation>
    </message>
    <message>
        <source>Not the template&apos;s mesh of that name</source>
        <translation>不是模板中的同名网格体</translation>
    </message>
    <message>
        <source>Their files are missing from the project</source>
        <translation>项目中缺少其文件</translation>
    </message>
    <message>
        <source>Their files are only Git LFS pointers</source>
        <translation>其文件只是 Git LFS 指针</translation>
    </message>
    <message>
        <source>In the engine or one of its plug-ins, which was not found</source>
        <translation>位于未找到的引擎或其插件中</translation>
    </message>
    <message>
        <source>Their data could not be read</source>
        <translation>无法读取其数据</translation>
    </message>
    <message>
        <source>Spline meshes, which Luxbench does not bend</source>
        <translation>样条网格体，Luxbench 不做弯曲</translation>
    </message>
    <message>
        <source>Skeletal meshes, which Luxbench does not pose</source>
        <translation>骨骼网格体，Luxbench 不摆姿势</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>尚未读取</translation>
    </message>
    <message>
        <source>Sky domes</source>
        <translation>天空球</translation>
    </message>
    <message>
        <source>Distant stand-ins (HLOD)</source>
        <translation>远景替身 (HLOD)</translation>
    </message>
    <message>
        <source>Meshes left out: %1. %2: %3.</source>
        <translation>略去的网格体：%1。%2：%3。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1; a clear sky, about 10% from the engine&apos;s, with no clouds or fog</source>
        <translation>%1；晴空，与引擎相差约 10%，无云无雾</translation>
    </message>
    <message>
        <source>%1; not evaluated: %2</source>
        <translation>%1；未计算：%2</translation>
    </message>
    <message>
        <source>A point light of %1 with a radius of %2 cm shows the floor under it as middle grey.</source>
        <translation>%1、半径 %2 cm 的点光源可使其下方地面显示为中灰。</translation>
    </message>
    <message>
        <source>Give %1 a target of at least %2 lx. Tools &gt; Meet the targets sets the lights for it.</source>
        <translation>为 %1 设定至少 %2 lx 的目标。工具 &gt; 达到目标 会据此设置灯光。</translation>
    </message>
    <message>
        <source>select a point, spot or rect light</source>
        <translation>请选择点光源、聚光源或矩形光源</translation>
    </message>
    <message>
        <source>Make %1 shine as this lamp does.</source>
        <translation>让 %1 像这盏灯一样发光。</translation>
    </message>
    <message>
        <source>No radius can shrink without a loss that shows.</source>
        <translation>没有可在无明显损失下缩小的半径。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii to save %2% of the score. No light loses over %3% of its light.</source>
        <translation>缩小 %1 个半径可节省 %2% 的分数。每盏灯损失的光不超过 %3%。</translation>
    </message>
    <message>
        <source>The score counts area, overlap and shadow casters. It is not milliseconds: profile in the editor for those.</source>
        <translation>分数统计面积、重叠和投影网格，不是毫秒。耗时请在编辑器中分析。</translation>
    </message>
    <message>
        <source>a subject (no surface is in reach)</source>
        <translation>主体（范围内没有表面）</translation>
    </message>
    <message>
        <source>the room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>what it lights</source>
        <translation>所照之处</translation>
    </message>
    <message>
        <source>Only a point, spot or rect light of known brightness has a radius to recommend.</source>
        <translation>只有亮度已知的点光源、聚光源或矩形光源才有推荐半径。</translation>
    </message>
    <message>
        <source>It ends at this room&apos;s far wall, which it leaves dark.</source>
        <translation>光止于房间远端的墙，那面墙会是暗的。</translation>
    </message>
    <message>
        <source>More would not show at this exposure (inferred).</source>
        <translation>在此曝光下，再大也看不出（推断）。</translation>
    </message>
    <message>
        <source>It is tight, since many lights overlap here.</source>
        <translation>此处灯光重叠较多，因此取得较紧。</translation>
    </message>
    <message>
        <source>The far side of the room, at %1 cm, keeps %2%.</source>
        <translation>房间远端（%1 cm）保留 %2%。</translation>
    </message>
    <message>
        <source>%1 cm keeps %2% of the light on %3, %4 cm away.</source>
        <translation>%1 cm 可在 %4 cm 外的%3上保留 %2% 的光。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No radius is larger than the recommended one.</source>
        <translation>没有大于推荐值的半径。</translation>
    </message>
    <message>
        <source>Shrink %1 of the radii. No light loses over %2% of its light, and the mean overlap on the work plane goes from %3 to %4.</source>
        <translation>缩小 %1 个半径。每盏灯损失的光不超过 %2%，工作面的平均重叠从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Inferred for Unreal %1: %2.</source>
        <translation>对 Unreal %1 为推断：%2。</translation>
    </message>
    <message>
        <source>a spot with an Outer Cone Angle of %1°</source>
        <translation>Outer Cone Angle 为 %1° 的聚光源</translation>
    </message>
    <message>
        <source>a rect light</source>
        <translation>矩形光源</translation>
    </message>
    <message>
        <source>a point light</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>%1 lx at %2 cm, before the radius dims it</source>
        <translation>%2 cm 处 %1 lx（未计半径衰减）</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 cd gives %2 lx at %3 cm, before the radius dims it</source>
        <translation>%1 cd 在 %3 cm 处为 %2 lx（未计半径衰减）</translation>
    </message>
    <message>
        <source>EV100 %1 shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1 使 %2 lx 显示为中灰（项目补偿为 %3）</translation>
    </message>
    <message>
        <source>EV100 %1 (Min and Max Brightness %4) shows %2 lx as middle grey, with the project&apos;s compensation of %3</source>
        <translation>EV100 %1（Min 和 Max Brightness 为 %4）使 %2 lx 显示为中灰（项目补偿为 %3）</translation>
    </message>
    <message>
        <source>EV100 %1 has a white point of %2 cd/m². With no compensation, %3 lx shows as middle grey</source>
        <translation>EV100 %1 的白点为 %2 cd/m²。无补偿时，%3 lx 显示为中灰</translation>
    </message>
    <message>
        <source>%1 stops too bright at %2 cm</source>
        <translation>%2 cm 处过亮 %1 档</translation>
    </message>
    <message>
        <source>%1 stops too dark at %2 cm</source>
        <translation>%2 cm 处过暗 %1 档</translation>
    </message>
    <message>
        <source>%1; recovers in %2 s.</source>
        <translation>%1；%2 秒后恢复。</translation>
    </message>
    <message>
        <source>%1; still off after %2 s.</source>
        <translation>%1；%2 秒后仍未恢复。</translation>
    </message>
    <message>
        <source>%1 m² at %2 lx, where middle grey is %3 lx</source>
        <translation>%1 m² 为 %2 lx，该处中灰为 %3 lx</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>过暗</translation>
    </message>
    <message>
        <source>Blown out</source>
        <translation>过曝</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>门口</translation>
    </message>
    <message>
        <source>The exposure jumps by %1 stops</source>
        <translation>曝光跳变 %1 档</translation>
    </message>
    <message>
        <source>Some lights are not known, so a dark place may be lit in the editor.</source>
        <translation>有些灯光未知，暗处在编辑器中可能是亮的。</translation>
    </message>
    <message>
        <source>Bounced light and glowing materials are left out, so a dark place is brighter in the editor.</source>
        <translation>未计入反弹光和自发光材质，暗处在编辑器中会更亮。</translation>
    </message>
    <message>
        <source>a look holds only lights, atmospheres and volumes</source>
        <translation>方案只能包含灯光、大气和体积</translation>
    </message>
    <message>
        <source>this id is taken, or out of order</source>
        <translation>此 ID 已被占用或顺序不对</translation>
    </message>
    <message>
        <source>expected two looks or more, and just one of them without actors</source>
        <translation>应有至少两个方案，且其中只有一个不含 Actor</translation>
    </message>
    <message>
        <source>No known light reaches it.</source>
        <translation>没有已知的光照到此处。</translation>
    </message>
    <message>
        <source>Mean %1 lx, min %2, max %3. X runs right and Y down, in metres. White lines are walls and furniture, and the numbers are those of the lights below.</source>
        <translation>平均 %1 lx，最小 %2，最大 %3。X 向右，Y 向下，单位为米。白线是墙和家具，数字对应下表的灯光。</translation>
    </message>
    <message>
        <source>The work plane, at Z %1 cm</source>
        <translation>工作面，Z %1 cm</translation>
    </message>
    <message>
        <source>The floor at Z %1 cm: %2 m²</source>
        <translation>Z %1 cm 处的地面：%2 m²</translation>
    </message>
    <message>
        <source>The largest of each kind</source>
        <translation>每类中最大的</translation>
    </message>
    <message>
        <source>Smaller floors that are not shown: %1.</source>
        <translation>未显示的较小地面：%1。</translation>
    </message>
    <message>
        <source>%1: EV100 %2</source>
        <translation>%1：EV100 %2</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Matte surfaces, at the exposure that applies there. A dim ambient light keeps unlit forms visible.</source>
        <translation>哑光表面，采用该处的曝光。微弱的环境光让未照亮的形体可见。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Cones</source>
        <translation>锥角</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Reviewed in %1</source>
        <translation>已在 %1 中审查</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Known from the baseline</source>
        <translation>基线中已知</translation>
    </message>
    <message>
        <source>Seen: %1. Levels read: %2 of %3.</source>
        <translation>已读取：%1。已读关卡：%2 / %3。</translation>
    </message>
    <message>
        <source>expected error, warning or note</source>
        <translation>应为 error、warning 或 note</translation>
    </message>
    <message>
        <source>Nothing is ever deleted in the editor. Delete these there: %1.</source>
        <translation>不会删除编辑器中的任何内容。请在那里删除：%1。</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>玩家起点</translation>
    </message>
    <message>
        <source>%1 (Also in %2.)</source>
        <translation>%1（也见于 %2。）</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <translation>%1（%2：%3）</translation>
    </message>
    <message>
        <source>Something does not work as it is set: %1.</source>
        <translation>有设置未按预期生效：%1。</translation>
    </message>
    <message>
        <source>Something is likely a mistake: %1.</source>
        <translation>有些内容很可能是错误：%1。</translation>
    </message>
    <message>
        <source>Nothing needs fixing in what was seen: %1.</source>
        <translation>已读取的部分无需修复：%1。</translation>
    </message>
    <message>
        <source>Levels that could not be read</source>
        <translation>无法读取的关卡</translation>
    </message>
    <message>
        <source>Exposure settings in a Blueprint that was not read. The level&apos;s brightness was not judged.</source>
        <translation>曝光设置位于未读取的蓝图中。未评判关卡亮度。</translation>
    </message>
    <message>
        <source>The floor, or over a tenth of the meshes, is missing. Brightness and radii were not judged.</source>
        <translation>缺少地面或超过一成的网格。未评判亮度和半径。</translation>
    </message>
    <message>
        <source>A usual view on the floors, of %1 cd/m²,</source>
        <translation>地面上的典型视图（%1 cd/m²）</translation>
    </message>
    <message>
        <source>A usual view in %2, of %1 cd/m²,</source>
        <translation>%2 中的典型视图（%1 cd/m²）</translation>
    </message>
    <message>
        <source>An equal light stands on the same spot: %1. Together they give %2 times the light, at %2 times the cost.</source>
        <translation>同一位置有相同的灯：%1。合起来光是 %2 倍，开销也是 %2 倍。</translation>
    </message>
    <message>
        <source>Give one of them all the light, and switch the others off</source>
        <translation>把全部光给其中一盏，关闭其余的</translation>
    </message>
    <message>
        <source>Lights on one spot</source>
        <translation>灯光位置重合</translation>
    </message>
    <message>
        <source>Read the number as Unitless</source>
        <translation>把数值按 Unitless 解读</translation>
    </message>
    <message>
        <source>It emits %1 lm: more than any real lamp, and %2 times what a usual light of this level does. Check its number and its unit.</source>
        <translation>它发出 %1 lm：超过任何真实灯具，是本关卡普通灯光的 %2 倍。请检查数值和单位。</translation>
    </message>
    <message>
        <source>It emits %1 lm, far more than any real lamp. Check its number and its unit.</source>
        <translation>它发出 %1 lm，远超任何真实灯具。请检查数值和单位。</translation>
    </message>
    <message>
        <source>An intensity is not plausible</source>
        <translation>强度不合理</translation>
    </message>
    <message>
        <source>It casts no shadows, so it lights %1 m² of floor behind a wall, with up to %2 lx at %3.</source>
        <translation>它不投射阴影，因此照亮了墙后 %1 m² 的地面，在 %3 处最高 %2 lx。</translation>
    </message>
    <message>
        <source>Tick Cast Shadows, which costs a shadow pass</source>
        <translation>勾选 Cast Shadows，这会增加一次阴影渲染</translation>
    </message>
    <message>
        <source>A light shines through a wall</source>
        <translation>灯光穿墙</translation>
    </message>
    <message>
        <source>Set the radius to %1 cm</source>
        <translation>将半径设为 %1 cm</translation>
    </message>
    <message>
        <source>It is shut in by %1 and casts shadows, so none of its light gets out. Move it, or untick Cast Shadow on that mesh.</source>
        <translation>它被 %1 封住且投射阴影，光出不来。请移动它，或取消该网格的 Cast Shadow。</translation>
    </message>
    <message>
        <source>A light is sealed inside geometry</source>
        <translation>灯光被封在几何体内</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows as it does now.</source>
        <translation>地面平均亮度的显示不变。</translation>
    </message>
    <message>
        <source>The floor&apos;s mean shows %1 stops from how it does now.</source>
        <translation>地面平均亮度的显示变化 %1 档。</translation>
    </message>
    <message>
        <source>%1 The mean overlap goes from %2 to %3 lights.</source>
        <translation>%1 平均重叠从 %2 盏变为 %3 盏。</translation>
    </message>
    <message>
        <source>No fix is offered, since the plain one would cause this: %1.</source>
        <translation>不提供修复，因为直接修复会导致：%1。</translation>
    </message>
    <message>
        <source>the scene has no looks</source>
        <translation>场景没有方案</translation>
    </message>
    <message>
        <source>there is no look &quot;%1&quot;. The scene has %2</source>
        <translation>没有方案 &quot;%1&quot;。场景中有 %2</translation>
    </message>
    <message>
        <source>What Tools &gt; Meet the targets should make it read.</source>
        <translation>工具 &gt; 达到目标 应使其达到的读数。</translation>
    </message>
    <message>
        <source>Nothing here casts a shadow or bounces light</source>
        <translation>这里没有东西投影或反弹光线</translation>
    </message>
    <message>
        <source>%1: EV100 %2. Nothing is lit, so it is shown as clay</source>
        <translation>%1：EV100 %2。没有光照，以白模显示</translation>
    </message>
    <message>
        <source>The same values through %1.</source>
        <translation>通过 %1 的值相同。</translation>
    </message>
    <message>
        <source>Every light is Static. Baked light scores 0, so a smaller radius saves nothing.</source>
        <translation>所有灯光都是 Static。烘焙光照的分数为 0，因此缩小半径没有节省。</translation>
    </message>
    <message>
        <source>Some meshes are missing, so there may be more floors, walls and roofs than these.</source>
        <translation>缺少部分网格体，因此可能还有更多的地板、墙和屋顶。</translation>
    </message>
    <message>
        <source>Sublevels that the game loads on demand. They were read together, and clashes between them are not reported.</source>
        <translation>游戏按需加载的子关卡。它们被一起读取，彼此之间的冲突不会报告。</translation>
    </message>
</context>
<context>
    <name>luxbench::ActorTableModel</name>
    <message>
        <source>Changed here, and not yet sent to the editor.</source>
        <translation>已在此修改，尚未发送到编辑器。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>luxbench::AddBar</name>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
</context>
<context>
    <name>luxbench::ArrayPage</name>
    <message>
        <source>Make an array</source>
        <translation>创建阵列</translation>
    </message>
    <message>
        <source>Count along %1</source>
        <translation>沿 %1 的数量</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1</translation>
    </message>
    <message>
        <source>every</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Spacing along %1</source>
        <translation>沿 %1 的间距</translation>
    </message>
    <message>
        <source>How many there are, the original included, and how far it is from one to the next.</source>
        <translation>总数（含原对象），以及相邻两个之间的距离。</translation>
    </message>
    <message>
        <source>The selection is the first of them. A negative spacing goes the other way.</source>
        <translation>所选项是其中的第一个。负间距表示反方向。</translation>
    </message>
    <message>
        <source>Select what to repeat in a row or a grid.</source>
        <translation>请选择要按行或网格重复的对象。</translation>
    </message>
</context>
<context>
    <name>luxbench::AttachmentEditor</name>
    <message>
        <source>Attached to</source>
        <translation>附加到</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父项</translation>
    </message>
    <message>
        <source>Multiple Values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>It moves and turns with its parent. Location and Rotation stay world values.</source>
        <translation>它随父项移动和旋转。Location 和 Rotation 仍为世界值。</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>luxbench::Autosave</name>
    <message>
        <source>Autosave is not working, so save your work yourself.</source>
        <translation>自动保存无法工作，请自行保存。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>luxbench::BackgroundSolver</name>
    <message>
        <source>Working out the lux</source>
        <translation>正在计算照度</translation>
    </message>
</context>
<context>
    <name>luxbench::BandSlider</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 到 %3</translation>
    </message>
</context>
<context>
    <name>luxbench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>There is more in the log.</source>
        <translation>更多内容见日志。</translation>
    </message>
</context>
<context>
    <name>luxbench::BeamPlot</name>
    <message>
        <source>Profile across the beam</source>
        <translation>光束横截面分布</translation>
    </message>
    <message>
        <source>cm across the beam</source>
        <translation>光束横向 cm</translation>
    </message>
    <message>
        <source>%1 cm wide at half</source>
        <translation>半高宽 %1 cm</translation>
    </message>
    <message>
        <source>no light at the target</source>
        <translation>目标处无光</translation>
    </message>
</context>
<context>
    <name>luxbench::BiasCurvePlot</name>
    <message>
        <source>Compensation curve</source>
        <translation>曝光补偿曲线</translation>
    </message>
    <message>
        <source>metered EV100</source>
        <translation>测得的 EV100</translation>
    </message>
    <message>
        <source>stops added</source>
        <translation>增加的档数</translation>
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
        <translation>处理中</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1：%2 秒</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>已停止：%1。</translation>
    </message>
    <message>
        <source>What is shown may be rough or out of date until your next change.</source>
        <translation>在下次更改之前，显示的内容可能粗略或过时。</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation>摄像机画面</translation>
    </message>
    <message>
        <source>%1 cd/m²</source>
        <translation>%1 cd/m²</translation>
    </message>
    <message>
        <source>EV100 %1, %2 stops from middle grey</source>
        <translation>EV100 %1，偏离中灰 %2 档</translation>
    </message>
    <message>
        <source>W A S D Q E fly at %1 m/s; the wheel sets the speed</source>
        <translation>W A S D Q E 以 %1 m/s 飞行；滚轮调整速度</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraFields</name>
    <message>
        <source>Aperture f/</source>
        <translation>光圈 f/</translation>
    </message>
    <message>
        <source>Shutter 1/s</source>
        <translation>快门 1/s</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Camera EV100</source>
        <translation>摄像机 EV100</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>What a typed EV100 moves</source>
        <translation>输入 EV100 时改变的项</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>快门</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>EV moves</source>
        <translation>EV 联动</translation>
    </message>
</context>
<context>
    <name>luxbench::CameraPanel</name>
    <message>
        <source>Look through</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>添加摄像机</translation>
    </message>
    <message>
        <source>Place a cine camera that sees just this.</source>
        <translation>放置一台正好拍到此画面的电影摄像机。</translation>
    </message>
    <message>
        <source>Look through one of the scene&apos;s cameras, with its own exposure settings, or freely</source>
        <translation>透过场景中的某台摄像机并按其曝光设置观看，或自由观看</translation>
    </message>
    <message>
        <source>Flying moves the camera itself. Otherwise it leaves for the free view.</source>
        <translation>飞行会移动摄像机本身。否则将切换到自由视角。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Show the whole scene (Home). The right button looks around, and flies with W A S D Q E. Alt with the left button orbits, and the middle button pans. G hides the icons.</source>
        <translation>显示整个场景（Home）。右键环视，配合 W A S D Q E 飞行。Alt 加左键环绕，中键平移。G 隐藏图标。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Write the picture to a file, without its icons.</source>
        <translation>将画面写入文件，不含图标。</translation>
    </message>
    <message>
        <source>As displayed (PNG)…</source>
        <translation>按显示效果 (PNG)…</translation>
    </message>
    <message>
        <source>Linear, in cd/m² (EXR)…</source>
        <translation>线性，cd/m² (EXR)…</translation>
    </message>
    <message>
        <source>Free view</source>
        <translation>自由视角</translation>
    </message>
    <message>
        <source>The focal length</source>
        <translation>焦距</translation>
    </message>
    <message>
        <source>The field of view, from side to side</source>
        <translation>水平视野</translation>
    </message>
    <message>
        <source>%1° wide</source>
        <translation>宽 %1°</translation>
    </message>
    <message>
        <source>Pilot camera</source>
        <translation>导航摄像机</translation>
    </message>
    <message>
        <source>The picture was still being refined.</source>
        <translation>画面当时仍在细化中。</translation>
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
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>档数</translation>
    </message>
    <message>
        <source>Copy the value for the editor&apos;s row</source>
        <translation>复制用于编辑器中该行的值</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>还原此更改</translation>
    </message>
</context>
<context>
    <name>luxbench::ChangesPanel</name>
    <message>
        <source>Copied one line that changes %1.</source>
        <translation>已复制一行代码，将更改 %1。</translation>
    </message>
    <message>
        <source>In the editor&apos;s Output Log, change Cmd to Python, paste it, and press Enter. One Undo there takes it back.</source>
        <translation>在编辑器的 Output Log 中把 Cmd 改为 Python，粘贴后按 Enter。撤销一次即可还原。</translation>
    </message>
    <message>
        <source>Changes to send</source>
        <translation>要发送的更改</translation>
    </message>
    <message>
        <source>Copy one line for Python</source>
        <translation>复制一行 Python</translation>
    </message>
    <message>
        <source>Paste it into the editor&apos;s Python console. It sets only the ticked values.</source>
        <translation>粘贴到编辑器的 Python 控制台。只设置勾选的值。</translation>
    </message>
    <message>
        <source>Save the script…</source>
        <translation>保存脚本…</translation>
    </message>
    <message>
        <source>The same as a file that you can read, for Tools &gt; Execute Python Script.</source>
        <translation>内容相同的可读文件，用于 Tools &gt; Execute Python Script。</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>它遵循编辑器的输出和文档，但尚未在运行中的编辑器里试用。</translation>
    </message>
    <message>
        <source>That is a whole actor. Select it, and press Ctrl+C to copy it for Unreal.</source>
        <translation>这是整个 Actor。请选中后按 Ctrl+C 为 Unreal 复制。</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>在编辑器中请先设置单位，再粘贴。</translation>
    </message>
    <message>
        <source>Nothing has changed since it came from the editor.</source>
        <translation>从编辑器读入后没有任何更改。</translation>
    </message>
    <message>
        <source>Nothing here came from the editor, so Copy for Unreal takes it all.
Open a level or paste some lights, and your changes to them are listed here.</source>
        <translation>这里没有来自编辑器的内容，因此“为 Unreal 复制”会复制全部。
打开关卡或粘贴灯光后，你的更改会列在这里。</translation>
    </message>
</context>
<context>
    <name>luxbench::ConnectDialog</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connects to the selected editor.</source>
        <translation>连接到所选编辑器。</translation>
    </message>
    <message>
        <source>Connect to the editor</source>
        <translation>连接到编辑器</translation>
    </message>
    <message>
        <source>Open editors</source>
        <translation>已打开的编辑器</translation>
    </message>
    <message>
        <source>The same as in the editor&apos;s Project Settings &gt; Plugins &gt; Python</source>
        <translation>与编辑器的 Project Settings &gt; Plugins &gt; Python 中相同</translation>
    </message>
    <message>
        <source>Look for editors</source>
        <translation>查找编辑器</translation>
    </message>
    <message>
        <source>Asks this computer&apos;s editors to answer.</source>
        <translation>请求本机的编辑器应答。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The link stays off.</source>
        <translation>连接保持关闭。</translation>
    </message>
    <message>
        <source>Leave these fields empty unless you changed them in the editor.</source>
        <translation>除非在编辑器中改过，否则请留空。</translation>
    </message>
    <message>
        <source>Looking for editors…</source>
        <translation>正在查找编辑器…</translation>
    </message>
    <message>
        <source>No editor answered.</source>
        <translation>没有编辑器应答。</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
</context>
<context>
    <name>luxbench::ConvertPanel</name>
    <message>
        <source>Point</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Take the selected light</source>
        <translation>取自所选光源</translation>
    </message>
    <message>
        <source>Copies its values here. The scene is not changed.</source>
        <translation>将其值复制到此处。场景不变。</translation>
    </message>
    <message>
        <source>Type in any unit. The scene is not changed.</source>
        <translation>可按任意单位输入。场景不变。</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>复制 %1 以粘贴到编辑器的行</translation>
    </message>
    <message>
        <source>Copied %1. In the editor, set the unit first and paste second.</source>
        <translation>已复制 %1。在编辑器中请先设置单位，再粘贴。</translation>
    </message>
    <message>
        <source>Nothing to copy: %1.</source>
        <translation>没有可复制的内容：%1。</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>%1 中没有</translation>
    </message>
    <message>
        <source>needs a source size</source>
        <translation>需要发光体尺寸</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>White point %1 cd/m². At compensation 0, an 18% card is middle grey under %2 lx.</source>
        <translation>白点 %1 cd/m²。补偿为 0 时，18% 灰卡在 %2 lx 下呈中灰。</translation>
    </message>
    <message>
        <source>This light</source>
        <translation>此灯光</translation>
    </message>
    <message>
        <source>A camera</source>
        <translation>相机</translation>
    </message>
</context>
<context>
    <name>luxbench::CostPanel</name>
    <message>
        <source>Savings</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Cost of each light</source>
        <translation>每盏灯的开销</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>移动性</translation>
    </message>
    <message>
        <source>Casters</source>
        <translation>投影体</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>The meshes that it draws into its shadows</source>
        <translation>绘入其阴影的网格</translation>
    </message>
    <message>
        <source>The other lights that reach the same place</source>
        <translation>照到同一位置的其他灯光</translation>
    </message>
    <message>
        <source>The part of its area that a smaller radius would do without</source>
        <translation>较小半径可省去的面积比例</translation>
    </message>
    <message>
        <source>Show as a map</source>
        <translation>显示为分布图</translation>
    </message>
    <message>
        <source>Colours the plan by what the lights cost there.</source>
        <translation>按各处的灯光开销为平面图着色。</translation>
    </message>
    <message>
        <source>The score is a count, not milliseconds.</source>
        <translation>分数是计数，不是毫秒。</translation>
    </message>
    <message>
        <source>Counting the cost</source>
        <translation>正在统计开销</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Set these radii</source>
        <translation>设置这些半径</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>luxbench::CoverageList</name>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>The figures include every mesh and light that Luxbench found.</source>
        <translation>数值包含 Luxbench 找到的所有网格体和灯光。</translation>
    </message>
    <message>
        <source>A mesh that is left out casts no shadow, so the real level may be darker. A light that is left out would make it brighter.</source>
        <translation>略去的网格体不投射阴影，因此实际关卡可能更暗。略去的灯光则会让它更亮。</translation>
    </message>
    <message>
        <source>Find the engine…</source>
        <translation>查找引擎…</translation>
    </message>
    <message>
        <source>Choose the folder where Unreal is installed, to read its own meshes.</source>
        <translation>选择 Unreal 的安装文件夹，以读取其自带的网格体。</translation>
    </message>
</context>
<context>
    <name>luxbench::CurvePlot</name>
    <message>
        <source>%1 stops</source>
        <translation>%1 档</translation>
    </message>
    <message>
        <source>no light</source>
        <translation>无光</translation>
    </message>
    <message>
        <source>stops from middle grey</source>
        <translation>偏离中灰的档数</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>foot-candles</source>
        <translation>英尺烛光</translation>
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
        <translation>匹配规格书</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>灯泡</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>灯管</translation>
    </message>
    <message>
        <source>Datasheet unit</source>
        <translation>规格书单位</translation>
    </message>
    <message>
        <source>Beam angle</source>
        <translation>光束角</translation>
    </message>
    <message>
        <source>Field angle</source>
        <translation>光场角</translation>
    </message>
    <message>
        <source>Panel width</source>
        <translation>面板宽度</translation>
    </message>
    <message>
        <source>Panel height</source>
        <translation>面板高度</translation>
    </message>
    <message>
        <source>Tube length</source>
        <translation>灯管长度</translation>
    </message>
    <message>
        <source>Datasheet goes to</source>
        <translation>规格书应用到</translation>
    </message>
    <message>
        <source>The kind of lamp.</source>
        <translation>灯的种类。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>光输出</translation>
    </message>
    <message>
        <source>Datasheet output</source>
        <translation>规格书光输出</translation>
    </message>
    <message>
        <source>The brightness, as the datasheet gives it.</source>
        <translation>规格书给出的亮度。</translation>
    </message>
    <message>
        <source>The whole width at half the peak, as datasheets give it.</source>
        <translation>峰值一半处的全角，与规格书的标法相同。</translation>
    </message>
    <message>
        <source>The whole width at a tenth of the peak. 0 if the sheet has none.</source>
        <translation>峰值十分之一处的全角。规格书未给出则填 0。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The width and the height of the part that glows.</source>
        <translation>发光部分的宽度和高度。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length of the part that glows.</source>
        <translation>发光部分的长度。</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用到</translation>
    </message>
    <message>
        <source>Selected lights of this kind can take the numbers.</source>
        <translation>所选的同类光源可采用这些数值。</translation>
    </message>
    <message>
        <source>lumens</source>
        <translation>流明</translation>
    </message>
    <message>
        <source>peak cd</source>
        <translation>峰值 cd</translation>
    </message>
    <message>
        <source>nits</source>
        <translation>尼特</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>A new light</source>
        <translation>新光源</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选项</translation>
    </message>
</context>
<context>
    <name>luxbench::DayPlot</name>
    <message>
        <source>Day plot</source>
        <translation>全天曲线</translation>
    </message>
    <message>
        <source>Lux and EV100 over the day</source>
        <translation>一天中的照度和 EV100</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>lux in the open</source>
        <translation>室外照度</translation>
    </message>
    <message>
        <source>EV100 needed</source>
        <translation>所需 EV100</translation>
    </message>
    <message>
        <source>fixed at %1</source>
        <translation>固定为 %1</translation>
    </message>
    <message>
        <source>Min %1, Max %2</source>
        <translation>Min %1，Max %2</translation>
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
        <translation>设置太阳和天空</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>太阳高度角</translation>
    </message>
    <message>
        <source>Facing up</source>
        <translation>朝上</translation>
    </message>
    <message>
        <source>Facing the sun</source>
        <translation>朝向太阳</translation>
    </message>
    <message>
        <source>Both in the open. For the shade, only the sun is hidden from the meter.</source>
        <translation>两者均在开阔处测得。测阴影处时，只为测光表遮住太阳。</translation>
    </message>
    <message>
        <source>In sun</source>
        <translation>阳光下</translation>
    </message>
    <message>
        <source>Lux in sun</source>
        <translation>阳光下照度</translation>
    </message>
    <message>
        <source>From sun and sky together.</source>
        <translation>来自太阳和天空。</translation>
    </message>
    <message>
        <source>In shade</source>
        <translation>阴影处</translation>
    </message>
    <message>
        <source>Lux in shade</source>
        <translation>阴影处照度</translation>
    </message>
    <message>
        <source>From the sky alone.</source>
        <translation>仅来自天空。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度角</translation>
    </message>
    <message>
        <source>How high over the horizon the sun stands.</source>
        <translation>太阳高出地平线的角度。</translation>
    </message>
    <message>
        <source>The way that the meter faces for both readings.</source>
        <translation>两次读数时测光表的朝向。</translation>
    </message>
</context>
<context>
    <name>luxbench::DetailsPanel</name>
    <message>
        <source>Assume the engine&apos;s defaults</source>
        <translation>假定为引擎默认值</translation>
    </message>
    <message>
        <source>Right only if the class leaves these values alone.</source>
        <translation>仅当该类未改动这些值时才正确。</translation>
    </message>
    <message>
        <source>Assume defaults</source>
        <translation>假定默认值</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>测光表</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>大气</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Post Process Volume Settings</source>
        <translation>后期处理体积设置</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Doors and windows</source>
        <translation>门窗</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>%1 滑块</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>%1 actors</source>
        <translation>%1 个 Actor</translation>
    </message>
    <message>
        <source>Balance the camera for this light</source>
        <translation>按此灯光设白平衡</translation>
    </message>
    <message>
        <source>Sets the white balance here to this light&apos;s Temperature, so that it shows as white.</source>
        <translation>把此处的白平衡设为此灯光的 Temperature，使其显示为白色。</translation>
    </message>
    <message>
        <source>White balance</source>
        <translation>白平衡</translation>
    </message>
    <message>
        <source>Assume the stock cubemap&apos;s brightness</source>
        <translation>假定为默认立方体贴图的亮度</translation>
    </message>
    <message>
        <source>IES profile…</source>
        <translation>IES 配光…</translation>
    </message>
    <message>
        <source>Shows this light&apos;s profile, or loads one.</source>
        <translation>显示此灯的配光，或载入一个。</translation>
    </message>
</context>
<context>
    <name>luxbench::DockLayout</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>选项卡</translation>
    </message>
    <message>
        <source>Small, always on top</source>
        <translation>小窗置顶</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Drag to move this panel</source>
        <translation>拖动以移动此面板</translation>
    </message>
</context>
<context>
    <name>luxbench::Document</name>
    <message>
        <source>Luxbench could not finish a step, so some figures may be out of date.</source>
        <translation>Luxbench 未能完成某个步骤，部分数值可能已过时。</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>原因：%1。</translation>
    </message>
    <message>
        <source>Your scene is as it was, and you can save it.</source>
        <translation>你的场景没有变化，可以保存。</translation>
    </message>
    <message>
        <source>A number was too large to work with.</source>
        <translation>有个数值过大，无法计算。</translation>
    </message>
</context>
<context>
    <name>luxbench::EditorLink</name>
    <message>
        <source>The link is off. Your edits are still here.</source>
        <translation>连接已关闭。你的编辑仍在这里。</translation>
    </message>
    <message>
        <source>The editor could not do that.</source>
        <translation>编辑器无法完成该操作。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Some changes may have gone in: pull the level to see.</source>
        <translation>部分更改可能已生效：请拉取关卡查看。</translation>
    </message>
    <message>
        <source>Waiting for the editor…</source>
        <translation>正在等待编辑器…</translation>
    </message>
    <message>
        <source>Pulling…</source>
        <translation>正在拉取…</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉取</translation>
    </message>
    <message>
        <source>Pulled %1: %2.</source>
        <translation>已拉取 %1：%2。</translation>
    </message>
    <message>
        <source>Before this edit is sent:</source>
        <translation>发送此编辑之前：</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在核对…</translation>
    </message>
</context>
<context>
    <name>luxbench::EquivalentsView</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The same light in another tool, and what is lost on the way.</source>
        <translation>同一光源在其他工具中的设置，以及迁移中丢失的内容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>丢失：%1</translation>
    </message>
    <message>
        <source>Figure in that tool</source>
        <translation>该工具中的数值</translation>
    </message>
    <message>
        <source>Unit in that tool</source>
        <translation>该工具中的单位</translation>
    </message>
    <message>
        <source>Type the light&apos;s number in that tool, and read Unreal&apos;s on the left.</source>
        <translation>输入灯光在该工具中的数值，在左侧读取 Unreal 的数值。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExportPanel</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>Copy this text</source>
        <translation>复制此文本</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>导出预览</translation>
    </message>
    <message>
        <source>Which of the categories pasted onto this actor goes back</source>
        <translation>要发送回去的是粘贴到此 Actor 的哪个类别</translation>
    </message>
    <message>
        <source>Export every actor, or only those selected</source>
        <translation>导出所有 Actor，或仅导出所选的</translation>
    </message>
    <message>
        <source>Puts the whole text on the clipboard</source>
        <translation>将全部文本放入剪贴板</translation>
    </message>
    <message>
        <source>Writes it to a file</source>
        <translation>将其写入文件</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
    <message>
        <source>The preview shows only the start; the copy and the file have it all.</source>
        <translation>预览只显示开头；复制的内容和文件是完整的。</translation>
    </message>
    <message>
        <source>It follows what the editor writes and documents, but has not been tried in a running editor.</source>
        <translation>它遵循编辑器的输出和文档，但尚未在运行中的编辑器里试用。</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>正在准备导出</translation>
    </message>
    <message>
        <source>Export format</source>
        <translation>导出格式</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureFields</name>
    <message>
        <source>Physical camera</source>
        <translation>物理摄像机</translation>
    </message>
    <message>
        <source>Compensation</source>
        <translation>曝光补偿</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Set by %1.</source>
        <translation>由 %1 设置。</translation>
    </message>
    <message>
        <source>The extended range is off, so a limit is in cd/m² and must be over 0.</source>
        <translation>扩展范围已关闭，因此上下限的单位是 cd/m²，且须大于 0。</translation>
    </message>
    <message>
        <source>Min is over Max, and Max wins.</source>
        <translation>Min 大于 Max，以 Max 为准。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposurePanel</name>
    <message>
        <source>Lux on the card</source>
        <translation>灰卡照度</translation>
    </message>
    <message>
        <source>Middle grey by EV100</source>
        <translation>用 EV100 达到中灰</translation>
    </message>
    <message>
        <source>18% card under</source>
        <translation>18% 灰卡照度</translation>
    </message>
    <message>
        <source>No light reaches the card. Add a light, or type a figure.</source>
        <translation>没有光照到灰卡。请添加光源或输入数值。</translation>
    </message>
    <message>
        <source>Volume or camera</source>
        <translation>体积或相机</translation>
    </message>
    <message>
        <source>Add a volume for the room</source>
        <translation>为房间添加体积</translation>
    </message>
    <message>
        <source>A bounded volume lets the room have another exposure than the daylight outside.</source>
        <translation>有界体积可让房间使用与室外日光不同的曝光。</translation>
    </message>
    <message>
        <source>EV100 bands</source>
        <translation>EV100 区间</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>The conventions behind this EV100, and other ways to reach middle grey.</source>
        <translation>此 EV100 背后的约定，以及达到中灰的其他方法。</translation>
    </message>
    <message>
        <source>Every edit here goes to this volume or camera. It follows the selection.</source>
        <translation>此处的编辑都作用于该体积或相机。它跟随所选对象。</translation>
    </message>
    <message>
        <source>Follow the mean light where this volume acts. Type a figure to try any other.</source>
        <translation>跟随此体积作用范围内的平均光照。输入数值可试其他值。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>a new unbound volume</source>
        <translation>新的无界体积</translation>
    </message>
    <message>
        <source>%1 (camera)</source>
        <translation>%1（相机）</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1（已关闭）</translation>
    </message>
    <message>
        <source>%1 (unbound volume)</source>
        <translation>%1（无界体积）</translation>
    </message>
    <message>
        <source>%1 (bounded volume)</source>
        <translation>%1（有界体积）</translation>
    </message>
    <message>
        <source>EV100 %1</source>
        <translation>EV100 %1</translation>
    </message>
    <message>
        <source>EV100 %1, auto</source>
        <translation>EV100 %1，自动</translation>
    </message>
    <message>
        <source>white point %1 cd/m²</source>
        <translation>白点 %1 cd/m²</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>锁定为 EV100 %1</translation>
    </message>
    <message>
        <source>It shows as middle grey.</source>
        <translation>显示为中灰。</translation>
    </message>
    <message>
        <source>It shows %1 stops over middle grey.</source>
        <translation>比中灰亮 %1 档。</translation>
    </message>
    <message>
        <source>It shows %1 stops under middle grey.</source>
        <translation>比中灰暗 %1 档。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReadout</name>
    <message>
        <source>Lock exposure</source>
        <translation>锁定曝光</translation>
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
        <translation>伪色</translation>
    </message>
    <message>
        <source>Zebras</source>
        <translation>斑马纹</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Film is the engine&apos;s curve. Reinhard is a plain one that never clips. False colour gives each EV100 a colour of its own.</source>
        <translation>Film 是引擎的曲线。Reinhard 是从不截断的简单曲线。伪色为每个 EV100 赋予不同颜色。</translation>
    </message>
    <message>
        <source>Red stripes where the film curve clips to white, and blue where a surface goes black.</source>
        <translation>胶片曲线截断为白色处显示红色条纹，表面变黑处显示蓝色条纹。</translation>
    </message>
    <message>
        <source>A dim, even light that keeps unlit surfaces visible. No reading includes it, nor does the exposure.</source>
        <translation>微弱而均匀的光，使未受光的表面可见。读数和曝光都不包含它。</translation>
    </message>
    <message>
        <source>EV100 %1, %2</source>
        <translation>EV100 %1，%2</translation>
    </message>
    <message>
        <source>Metered %1 cd/m², compensation %2</source>
        <translation>测得 %1 cd/m²，补偿 %2</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>白模</translation>
    </message>
    <message>
        <source>Shows only the forms, with no light, to find your way in a dark level.</source>
        <translation>只显示形体、不含光照，便于在黑暗关卡中找路。</translation>
    </message>
    <message>
        <source>Lock at EV100 %1</source>
        <translation>锁定为 EV100 %1</translation>
    </message>
    <message>
        <source>This camera&apos;s exposure adapts.</source>
        <translation>此相机的曝光会自适应。</translation>
    </message>
    <message>
        <source>The exposure adapts here.</source>
        <translation>此处曝光会自适应。</translation>
    </message>
    <message>
        <source>%1. Matte surfaces only.</source>
        <translation>%1。仅哑光表面。</translation>
    </message>
    <message>
        <source>%1 Ambient is for display only.</source>
        <translation>%1 环境光仅用于显示。</translation>
    </message>
</context>
<context>
    <name>luxbench::ExposureReasons</name>
    <message>
        <source>Middle grey by compensation</source>
        <translation>用补偿达到中灰</translation>
    </message>
    <message>
        <source>Middle grey by intensity</source>
        <translation>用强度达到中灰</translation>
    </message>
    <message>
        <source>Lens attenuation</source>
        <translation>镜头衰减</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>中灰</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>设为 %1</translation>
    </message>
    <message>
        <source>Compensation can put the card on middle grey too.</source>
        <translation>也可用补偿使灰卡达到中灰。</translation>
    </message>
    <message>
        <source>Auto exposure cancels intensity changes.</source>
        <translation>自动曝光会抵消强度的变化。</translation>
    </message>
    <message>
        <source>Try that light</source>
        <translation>试用该照度</translation>
    </message>
    <message>
        <source>Scale all lights ×%1</source>
        <translation>所有灯光 ×%1</translation>
    </message>
    <message>
        <source>At this exposure, %1 lx is middle grey.</source>
        <translation>在此曝光下，%1 lx 为中灰。</translation>
    </message>
    <message>
        <source>This is the engine&apos;s EV100: log2(lux/π) is middle grey at compensation 0.</source>
        <translation>这是引擎的 EV100：补偿为 0 时，log2(lux/π) 对应中灰。</translation>
    </message>
    <message>
        <source>The white point is the luminance that enters the tone curve as 1, before compensation.</source>
        <translation>白点是补偿前以 1 进入色调曲线的亮度。</translation>
    </message>
    <message>
        <source>An incident meter would read %1.</source>
        <translation>入射式测光表的读数将为 %1。</translation>
    </message>
    <message>
        <source>Auto exposure is taken to meter the card.</source>
        <translation>假定自动曝光对灰卡测光。</translation>
    </message>
    <message>
        <source>Not evaluated: %1.</source>
        <translation>未计算：%1。</translation>
    </message>
    <message>
        <source>The project&apos;s r.EyeAdaptation.LensAttenuation. It is not part of a paste: set it in DefaultEngine.ini.</source>
        <translation>项目的 r.EyeAdaptation.LensAttenuation。粘贴内容不包含它：请在 DefaultEngine.ini 中设置。</translation>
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
        <translation>档</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Target distance</source>
        <translation>目标距离</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>保留比例</translation>
    </message>
    <message>
        <source>Light a subject</source>
        <translation>照亮主体</translation>
    </message>
    <message>
        <source>Stop at a wall</source>
        <translation>止于墙面</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>无可见损失</translation>
    </message>
    <message>
        <source>The share of its light that the subject should keep.</source>
        <translation>主体应保留的光的比例。</translation>
    </message>
    <message>
        <source>The plots&apos; unit: lux, foot-candles, or stops from middle grey.</source>
        <translation>图表的单位：勒克斯、英尺烛光或偏离中灰的档数。</translation>
    </message>
    <message>
        <source>The scale of the vertical axis.</source>
        <translation>纵轴的刻度。</translation>
    </message>
    <message>
        <source>Light against distance</source>
        <translation>光随距离的变化</translation>
    </message>
    <message>
        <source>Light across the beam</source>
        <translation>光束横向的光</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light of known intensity to see its falloff and size its radius.</source>
        <translation>选择强度已知的点光源、聚光源或矩形光源，以查看其衰减并调整半径。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 selected lights are drawn.</source>
        <translation>所选 %2 个光源中只绘制了 %1 个。</translation>
    </message>
    <message>
        <source>Across the beam</source>
        <translation>光束横截面</translation>
    </message>
    <message>
        <source>Shows the light on a wall at the target distance, from side to side.</source>
        <translation>显示目标距离处墙面上从一侧到另一侧的光。</translation>
    </message>
    <message>
        <source>Starts on the surface that the light is meant for. Drag the green line, or type.</source>
        <translation>初始位于灯光要照的表面。可拖动绿线或输入。</translation>
    </message>
    <message>
        <source>Other radii</source>
        <translation>其他半径</translation>
    </message>
    <message>
        <source>Set %1 cm</source>
        <translation>设为 %1 cm</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>数值针对 %1。</translation>
    </message>
</context>
<context>
    <name>luxbench::FalloffPlot</name>
    <message>
        <source>Illuminance against distance</source>
        <translation>照度随距离的变化</translation>
    </message>
    <message>
        <source>cm along the axis (dashed: true inverse square)</source>
        <translation>轴向距离 cm（虚线：严格平方反比）</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>平方反比</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>%1, %2% kept</source>
        <translation>%1，保留 %2%</translation>
    </message>
</context>
<context>
    <name>luxbench::FileController</name>
    <message>
        <source>Example gallery</source>
        <translation>示例库</translation>
    </message>
    <message>
        <source>The example is damaged.</source>
        <translation>示例已损坏。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Choose a level at the top, or paste from the editor: Blueprint lights will have their values.</source>
        <translation>请在顶部选择关卡，或从编辑器粘贴：蓝图光源将带有其数值。</translation>
    </message>
    <message>
        <source>No DefaultEngine.ini was found for it, so check Extended range at the top.</source>
        <translation>未找到对应的 DefaultEngine.ini，请检查顶部的“扩展范围”。</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range on; change that at the top.</source>
        <translation>文件未注明引擎。假定为 Unreal %1，扩展范围开启；可在顶部更改。</translation>
    </message>
    <message>
        <source>The file does not name its engine. Assuming Unreal %1 with the extended range off; change that at the top.</source>
        <translation>文件未注明引擎。假定为 Unreal %1，扩展范围关闭；可在顶部更改。</translation>
    </message>
    <message>
        <source>Opened %1: %2.</source>
        <translation>已打开 %1：%2。</translation>
    </message>
    <message>
        <source>Could not open the file. The scene is unchanged.</source>
        <translation>无法打开文件。场景未更改。</translation>
    </message>
    <message>
        <source>Nothing was added. The scene is unchanged.</source>
        <translation>未添加任何内容。场景未更改。</translation>
    </message>
    <message>
        <source>Nothing was added: there is no light, volume, camera or known mesh in %1.</source>
        <translation>未添加任何内容：%1 中没有光源、体积、摄像机或已知网格体。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Added %1, in place of the example.</source>
        <translation>已添加 %1，并替换了示例。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenes (%1);;Light profiles (%2);;All files (*)</source>
        <translation>场景 (%1);;光源描述文件 (%2);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;Unreal project…</source>
        <translation>打开 Unreal 项目(&amp;U)…</translation>
    </message>
    <message>
        <source>Open an Unreal project</source>
        <translation>打开 Unreal 项目</translation>
    </message>
    <message>
        <source>Unreal projects and levels (%1)</source>
        <translation>Unreal 项目和关卡 (%1)</translation>
    </message>
    <message>
        <source>Reload the &amp;level</source>
        <translation>重新加载关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close the Unreal project</source>
        <translation>关闭 Unreal 项目(&amp;C)</translation>
    </message>
    <message>
        <source>Recover %1, unsaved since %2</source>
        <translation>恢复 %1（自 %2 起未保存）</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Nothing was written: %1 exists. Choose it by its full name to replace it.</source>
        <translation>未写入任何内容：%1 已存在。若要替换，请按完整名称选择它。</translation>
    </message>
    <message>
        <source>Could not save. Any older file is untouched.</source>
        <translation>无法保存。原有文件未被改动。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Not saved: something else has changed %1 since it was opened.</source>
        <translation>未保存：%1 在打开后已被其他程序更改。</translation>
    </message>
    <message>
        <source>That file is untouched. Use Save as, under a new name to keep both, or under the same one to replace it.</source>
        <translation>该文件未被改动。请使用“另存为”：换新名称可保留两者，用原名称则将其替换。</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Luxbench projects (*.luxbench)</source>
        <translation>Luxbench 项目 (*.luxbench)</translation>
    </message>
    <message>
        <source>Export T3D</source>
        <translation>导出 T3D</translation>
    </message>
    <message>
        <source>Unreal text (*.t3d)</source>
        <translation>Unreal 文本 (*.t3d)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Luxbench ended last time with unsaved work on %1.</source>
        <translation>Luxbench 上次退出时，%1 有未保存的工作。</translation>
    </message>
    <message>
        <source>It is in the File menu, under Open recent.</source>
        <translation>可在“文件”菜单的“最近打开”中找到。</translation>
    </message>
    <message>
        <source>Could not recover the unsaved work on %1.</source>
        <translation>无法恢复 %1 未保存的工作。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Recovered the unsaved work on %1.</source>
        <translation>已恢复 %1 未保存的工作。</translation>
    </message>
    <message>
        <source>It is as it was on %1, and is not saved yet.</source>
        <translation>这是 %1 时的状态，尚未保存。</translation>
    </message>
    <message>
        <source>The text is not Unicode, and was read as %1, as chosen in File &gt; Text encoding.</source>
        <translation>文本不是 Unicode，已按“文件 &gt; 文本编码”中所选的 %1 读取。</translation>
    </message>
    <message>
        <source>Reading what was added</source>
        <translation>正在读取添加的内容</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Sky picture</source>
        <translation>天空图像</translation>
    </message>
    <message>
        <source>The sky light now shows %1.</source>
        <translation>天光现在显示 %1。</translation>
    </message>
    <message>
        <source>In Unreal, import that file and make it the sky light&apos;s Cubemap.</source>
        <translation>请在 Unreal 中导入该文件，并设为天光的 Cubemap。</translation>
    </message>
    <message>
        <source>Nothing was added: the scene has all that is in %1.</source>
        <translation>未添加任何内容：场景已包含 %1 中的全部内容。</translation>
    </message>
    <message>
        <source>Where is Unreal installed?</source>
        <translation>Unreal 安装在哪里？</translation>
    </message>
    <message>
        <source>Unreal was not found there.</source>
        <translation>在那里未找到 Unreal。</translation>
    </message>
    <message>
        <source>The encoding counts for the next text that you open or drop, if it is not Unicode.</source>
        <translation>该编码用于下一个打开或拖入的非 Unicode 文本。</translation>
    </message>
    <message>
        <source>The unsaved work on %1 was not opened: Luxbench ended last time while opening it.</source>
        <translation>未打开 %1 的未保存工作：上次 Luxbench 在打开它时退出了。</translation>
    </message>
    <message>
        <source>To try again, choose it in the File menu, under Open recent.</source>
        <translation>要重试，请在“文件”菜单的最近打开列表中选择它。</translation>
    </message>
    <message>
        <source>Saving was stopped. Your work is not saved.</source>
        <translation>保存已停止。你的工作尚未保存。</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>已更新 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n of these actors are here already.</source>
        <translation>
            <numerusform>其中 %n 个 Actor 已存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>更新它们</translation>
    </message>
    <message>
        <source>Add as copies</source>
        <translation>作为副本添加</translation>
    </message>
    <message>
        <source>Keep your edits as a Luxbench file? The level is never changed.</source>
        <translation>要把编辑保存为 Luxbench 文件吗？关卡不会被更改。</translation>
    </message>
</context>
<context>
    <name>luxbench::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::FindingView</name>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>取消豁免</translation>
    </message>
    <message>
        <source>Reason for the waiver</source>
        <translation>豁免理由</translation>
    </message>
    <message>
        <source>On purpose? Say why, and waive it</source>
        <translation>有意为之？写明理由并豁免</translation>
    </message>
    <message>
        <source>Waive all</source>
        <translation>全部豁免</translation>
    </message>
    <message>
        <source>Waives every finding of this kind in the level, later ones too.</source>
        <translation>豁免关卡中所有此类问题，包括以后出现的。</translation>
    </message>
    <message>
        <source>Fix: %1. Open %2, and choose This level, to preview it.</source>
        <translation>修复：%1。打开 %2 并选择“当前关卡”即可预览。</translation>
    </message>
    <message>
        <source>Working out the fix</source>
        <translation>正在计算修复</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>luxbench::FloorsPanel</name>
    <message>
        <source>Fill light</source>
        <translation>补光</translation>
    </message>
    <message>
        <source>Add a light here</source>
        <translation>在此添加灯光</translation>
    </message>
    <message>
        <source>Dark and blown-out places</source>
        <translation>过暗和过曝的位置</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Measuring the floors</source>
        <translation>正在测量地面</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Measuring the floors…</source>
        <translation>正在测量地面…</translation>
    </message>
    <message>
        <source>No floor that can be walked was found.</source>
        <translation>未找到可行走的地面。</translation>
    </message>
    <message>
        <source>All %1 m² of floor show well at their exposure.</source>
        <translation>全部 %1 m² 地面在其曝光下显示良好。</translation>
    </message>
    <message>
        <source>%1 of %2 m² of floor look black. Click a place to go there.</source>
        <translation>%2 m² 地面中有 %1 m² 看起来是黑的。点击位置即可前往。</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>添加灯光</translation>
    </message>
</context>
<context>
    <name>luxbench::Gauge</name>
    <message>
        <source>0 is the lowest reading that the meter has seen and 1 the highest, on a log scale. The bar is the smoothed reading.</source>
        <translation>0 是测光表出现过的最低读数，1 是最高读数，按对数刻度。横条为平滑读数。</translation>
    </message>
    <message>
        <source>%1, smoothed %2</source>
        <translation>%1，平滑后 %2</translation>
    </message>
    <message>
        <source>Move it, to find its range</source>
        <translation>移动它以确定范围</translation>
    </message>
</context>
<context>
    <name>luxbench::HistogramChart</name>
    <message>
        <source>Luminance histogram</source>
        <translation>亮度直方图</translation>
    </message>
    <message>
        <source>The picture&apos;s pixels by EV100. Amber is the part that is metered, the green band is the range that exposure may take, and the line is where it settles.</source>
        <translation>画面像素按 EV100 的分布。琥珀色为参与测光的部分，绿色带为曝光可取的范围，竖线为曝光稳定的位置。</translation>
    </message>
</context>
<context>
    <name>luxbench::HourSlider</name>
    <message>
        <source>Time of day</source>
        <translation>一天中的时间</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>The time of day. It turns the sun.</source>
        <translation>一天中的时间。它会转动太阳。</translation>
    </message>
</context>
<context>
    <name>luxbench::LayoutPage</name>
    <message>
        <source>Lay out lamps</source>
        <translation>布置灯具</translation>
    </message>
    <message>
        <source>Layout zone</source>
        <translation>布灯区域</translation>
    </message>
    <message>
        <source>Layout fixture</source>
        <translation>布灯灯具</translation>
    </message>
    <message>
        <source>Guide level</source>
        <translation>参考照度</translation>
    </message>
    <message>
        <source>Mounting height</source>
        <translation>安装高度</translation>
    </message>
    <message>
        <source>Mean lux</source>
        <translation>平均照度</translation>
    </message>
    <message>
        <source>Uniformity</source>
        <translation>均匀度</translation>
    </message>
    <message>
        <source>Lamp count</source>
        <translation>灯数</translation>
    </message>
    <message>
        <source>Keep its radius</source>
        <translation>保持其半径</translation>
    </message>
    <message>
        <source>Off, the radius keeps 90% in the far corner of each lamp&apos;s own patch.</source>
        <translation>关闭时，所取半径可在每盏灯负责范围的最远角保留 90%。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The area to light.</source>
        <translation>要照亮的范围。</translation>
    </message>
    <message>
        <source>Fixture</source>
        <translation>灯具</translation>
    </message>
    <message>
        <source>The lamp to repeat. If it is the selected light, the selection and its twins over the zone make way.</source>
        <translation>要重复的灯。若为所选光源，则所选光源及区域上方与其相同的光源都会被替换。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>How high over the zone the lamps hang.</source>
        <translation>灯悬挂在区域上方的高度。</translation>
    </message>
    <message>
        <source>Fills in a usual mean and uniformity for a room. It is no claim of compliance.</source>
        <translation>填入某类房间常用的平均照度和均匀度。这不表示符合任何标准。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>What the lamps alone should give, on average.</source>
        <translation>仅靠这些灯应达到的平均照度。</translation>
    </message>
    <message>
        <source>The least lux over the mean.</source>
        <translation>最小照度除以平均照度。</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯具</translation>
    </message>
    <message>
        <source>How many to try. 0 finds the fewest that will do.</source>
        <translation>要尝试的灯数。0 表示找出够用的最少数量。</translation>
    </message>
    <message>
        <source>Select a point, spot or rect light to repeat, or choose a real lamp as the fixture.</source>
        <translation>请选择要重复的点光源、聚光源或矩形光源，或选用真实的灯作为灯具。</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>The selected light</source>
        <translation>所选光源</translation>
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
        <translation>Unreal 项目</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重读</translation>
    </message>
    <message>
        <source>On change</source>
        <translation>更改时</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>所有设置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops reading. The scene stays as it is.</source>
        <translation>停止读取。场景保持不变。</translation>
    </message>
    <message>
        <source>Close the Unreal project</source>
        <translation>关闭 Unreal 项目</translation>
    </message>
    <message>
        <source>The project&apos;s levels. Luxbench only reads them, and never writes into the project.</source>
        <translation>项目的关卡。Luxbench 只读取它们，从不写入项目。</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Reload on change</source>
        <translation>更改时重新加载</translation>
    </message>
    <message>
        <source>Reading the level</source>
        <translation>正在读取关卡</translation>
    </message>
    <message>
        <source>%v of %m files</source>
        <translation>%v / %m 个文件</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>The files have changed since they were read.</source>
        <translation>文件在读取后已更改。</translation>
    </message>
    <message>
        <source>%1 is not set (%2)</source>
        <translation>%1 未设置（%2）</translation>
    </message>
    <message>
        <source>%1 = %2 (%3)</source>
        <translation>%1 = %2（%3）</translation>
    </message>
    <message>
        <source>Where the settings came from:</source>
        <translation>设置的来源：</translation>
    </message>
    <message>
        <source>Reads the level again, as one undo step. What you added or changed here stays.</source>
        <translation>重新读取关卡，计为一个撤销步骤。你在此添加或更改的内容会保留。</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Lists the values that were changed both here and in the editor.</source>
        <translation>列出在此处和编辑器中都被更改的值。</translation>
    </message>
    <message>
        <source>Reloads when the editor saves the level, a Blueprint of it or the settings. What you added or changed here stays.</source>
        <translation>编辑器保存关卡、其中的蓝图或设置时重新加载。你在此添加或更改的内容会保留。</translation>
    </message>
    <message>
        <source>Take the editor&apos;s values</source>
        <translation>采用编辑器的值</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Your values stay, and this list is cleared.</source>
        <translation>保留你的值，并清空此列表。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Switches data layers, lighting scenarios and sublevels. At first they are as the game starts.</source>
        <translation>切换数据层、光照情景和子关卡。初始状态与游戏开始时相同。</translation>
    </message>
    <message>
        <source>data layer</source>
        <translation>数据层</translation>
    </message>
    <message>
        <source>sublevel</source>
        <translation>子关卡</translation>
    </message>
    <message>
        <source>lighting scenario</source>
        <translation>光照情景</translation>
    </message>
    <message>
        <source>Lists every project setting, and where it came from, in the log.</source>
        <translation>在日志中列出每项项目设置及其来源。</translation>
    </message>
    <message>
        <source>These values were changed both here and in the editor. Before is yours, and After is the editor&apos;s.</source>
        <translation>这些值在此处和编辑器中都被改过。之前是你的值，之后是编辑器的值。</translation>
    </message>
</context>
<context>
    <name>luxbench::LevelSession</name>
    <message>
        <source>Reload</source>
        <translation>重读</translation>
    </message>
    <message>
        <source>Reloaded %1: %2.</source>
        <translation>已重新加载 %1：%2。</translation>
    </message>
    <message>
        <source>Some values were changed both here and in the editor. Yours stay: see Conflicts, at the top.</source>
        <translation>有些值在此处和编辑器中都被更改了。你的值已保留：请看顶部的“冲突”。</translation>
    </message>
</context>
<context>
    <name>luxbench::LinkBar</name>
    <message>
        <source>Connect to the editor…</source>
        <translation>连接到编辑器…</translation>
    </message>
    <message>
        <source>Pull a level from a running editor, and send changes back in one click.</source>
        <translation>从运行中的编辑器拉取关卡，并一键发回更改。</translation>
    </message>
    <message>
        <source>Address…</source>
        <translation>地址…</translation>
    </message>
    <message>
        <source>Where to look for editors</source>
        <translation>在哪里查找编辑器</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Your edits stay here.</source>
        <translation>你的编辑会留在这里。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Send each edit</source>
        <translation>每次编辑都发送</translation>
    </message>
    <message>
        <source>Compares its direct light with ours, on small cards. Your level stays as it is.</source>
        <translation>在小卡片上比较它与我们的直接光。你的关卡保持不变。</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉取</translation>
    </message>
    <message>
        <source>Reads the editor&apos;s actors, with its unsaved edits. Your edits stay.</source>
        <translation>读取编辑器的 Actor，包括未保存的编辑。你的编辑会保留。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>只设置你改过的值，在编辑器中为一步撤销。</translation>
    </message>
    <message>
        <source>Follows the editor&apos;s selection and viewport camera.</source>
        <translation>跟随编辑器的选择和视口相机。</translation>
    </message>
    <message>
        <source>From now on, sends an actor&apos;s changes when you finish an edit.</source>
        <translation>从现在起，每完成一次编辑就发送该 Actor 的更改。</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>整个关卡</translation>
    </message>
    <message>
        <source>Editor&apos;s selection</source>
        <translation>编辑器的选择</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>发送 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to send</source>
        <translation>无可发送</translation>
    </message>
    <message>
        <source>Cannot send: why?</source>
        <translation>无法发送：原因？</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
</context>
<context>
    <name>luxbench::LogButton</name>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Log (%1)</source>
        <translation>日志 (%1)</translation>
    </message>
    <message>
        <source>What was skipped, assumed, converted or refused</source>
        <translation>被跳过、假定、转换或拒绝的内容</translation>
    </message>
</context>
<context>
    <name>luxbench::LookComparison</name>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦除对比</translation>
    </message>
    <message>
        <source>Difference in stops</source>
        <translation>档数差异</translation>
    </message>
    <message>
        <source>Compare looks</source>
        <translation>比较方案</translation>
    </message>
    <message>
        <source>Left look</source>
        <translation>左侧方案</translation>
    </message>
    <message>
        <source>Right look</source>
        <translation>右侧方案</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>%1 against %2, in stops</source>
        <translation>%1 相对于 %2，单位为档</translation>
    </message>
    <message>
        <source>%1, at EV100 %2</source>
        <translation>%1，EV100 %2</translation>
    </message>
</context>
<context>
    <name>luxbench::LooksBar</name>
    <message>
        <source>Add a look</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>Next look</source>
        <translation>下一个方案</translation>
    </message>
    <message>
        <source>Compare looks…</source>
        <translation>比较方案…</translation>
    </message>
    <message>
        <source>Rename the look…</source>
        <translation>重命名方案…</translation>
    </message>
    <message>
        <source>Delete the look</source>
        <translation>删除方案</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>L flips between the looks. Double-click one to rename it.</source>
        <translation>按 L 切换方案。双击可重命名。</translation>
    </message>
    <message>
        <source>+ Look</source>
        <translation>+ 方案</translation>
    </message>
    <message>
        <source>Adds a copy of the lights and the exposure, to change freely. The geometry is shared.</source>
        <translation>添加灯光和曝光的副本，可随意修改。几何体是共用的。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Switch looks</source>
        <translation>切换方案</translation>
    </message>
    <message>
        <source>Rename the look</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Another look has that name.</source>
        <translation>另一个方案已使用该名称。</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxEditor</name>
    <message>
        <source>Lux where it shines</source>
        <translation>所照之处的照度</translation>
    </message>
    <message>
        <source>Lux on the work plane</source>
        <translation>工作面照度</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>工作面平均值</translation>
    </message>
    <message>
        <source>What all the light gives there. Type the lux that you want, and this light&apos;s Intensity follows.</source>
        <translation>该处所有光的总和。输入想要的照度，此灯的 Intensity 会随之调整。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>This light cannot make it %1 lx.</source>
        <translation>此灯无法使其达到 %1 lx。</translation>
    </message>
    <message>
        <source>Make it give %1 lx</source>
        <translation>使其达到 %1 lx</translation>
    </message>
    <message>
        <source>Lux on %1</source>
        <translation>%1 上的照度</translation>
    </message>
    <message>
        <source>It shines on nothing</source>
        <translation>没有照到任何东西</translation>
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
        <translation>光源数</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>开销</translation>
    </message>
</context>
<context>
    <name>luxbench::LuxView</name>
    <message>
        <source>Lux map</source>
        <translation>照度图</translation>
    </message>
    <message>
        <source>Pick a light above and click to place it,
or copy lights in Unreal and press Ctrl+V here.</source>
        <translation>在上方选取光源并点击放置，
或在 Unreal 中复制光源后在此按 Ctrl+V。</translation>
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
        <translation>照到此处的光源：%1</translation>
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
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Path corner</source>
        <translation>路径拐点</translation>
    </message>
    <message>
        <source>%1. Esc cancels.</source>
        <translation>%1。按 Esc 取消。</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden. Ctrl+H shows all.</source>
        <translation>
            <numerusform>已隐藏 %n 个。Ctrl+H 显示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solo: only some lights are shown</source>
        <translation>独显：只显示部分灯光</translation>
    </message>
    <message>
        <source>cost here: %1</source>
        <translation>此处开销：%1</translation>
    </message>
</context>
<context>
    <name>luxbench::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Paste from Unreal</source>
        <translation>从 Unreal 粘贴</translation>
    </message>
    <message>
        <source>Select lights or volumes in the editor, press Ctrl+C there, and Ctrl+V here.</source>
        <translation>在编辑器中选择光源或体积并按 Ctrl+C，再在此按 Ctrl+V。</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>拖放的文本</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
</context>
<context>
    <name>luxbench::ManualWindow</name>
    <message>
        <source>Luxbench manual</source>
        <translation>Luxbench 手册</translation>
    </message>
    <message>
        <source>Manual page</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>luxbench::Menus</name>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>帮助(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>示例库</translation>
    </message>
    <message>
        <source>Check in your editor</source>
        <translation>在编辑器中核对</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a &amp;plot</source>
        <translation>保存图表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Save a plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Picture (*.png);;Numbers (*.csv)</source>
        <translation>图片 (*.png);;数据 (*.csv)</translation>
    </message>
    <message>
        <source>The plot was not saved.</source>
        <translation>图表未保存。</translation>
    </message>
    <message>
        <source>No plot is in sight</source>
        <translation>没有可见的图表</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste from Unreal</source>
        <translation>从 Unreal 粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the scene for Unreal</source>
        <translation>复制场景到 Unreal</translation>
    </message>
    <message>
        <source>&amp;Copy the selection for Unreal</source>
        <translation>复制所选项到 Unreal(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Drop to the &amp;floor</source>
        <translation>落到地面(&amp;F)</translation>
    </message>
    <message>
        <source>Drop to the floor</source>
        <translation>落到地面</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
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
        <translation>侧面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>摄像机(&amp;C)</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>聚焦所选项</translation>
    </message>
    <message>
        <source>Frame everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Check it in your editor</source>
        <translation>在编辑器中核对(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Luxbench</source>
        <translation>关于 Luxbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Luxbench</source>
        <translation>关于 Luxbench</translation>
    </message>
    <message>
        <source>Luxbench %1 works out what Unreal Engine will do with your lights and exposure.

Its paste format follows real editor output, but has not been tried in a running editor.

Free software under the GNU GPL, version 3, with no warranty. Not affiliated with Epic Games.</source>
        <translation>Luxbench %1 可算出你的光源和曝光在 Unreal Engine 中的效果。

其粘贴格式遵循真实的编辑器输出，但尚未在运行中的编辑器里试用。

本软件是依据 GNU GPL 第 3 版发布的自由软件，不提供任何担保。与 Epic Games 无关联。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>添加日光</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Export with a pre&amp;view</source>
        <translation>带预览导出(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Send to Unreal</source>
        <translation>发送到 Unreal(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide in the views</source>
        <translation>在视图中隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Show all that is hidden</source>
        <translation>显示所有隐藏项</translation>
    </message>
    <message>
        <source>Size its radius</source>
        <translation>确定其半径</translation>
    </message>
    <message>
        <source>Use a lamp from the library</source>
        <translation>使用库中的灯具</translation>
    </message>
    <message>
        <source>Calculate, or find a command</source>
        <translation>计算或查找命令</translation>
    </message>
    <message>
        <source>Find the dark places</source>
        <translation>查找暗处</translation>
    </message>
    <message>
        <source>Audit the cost of the lights</source>
        <translation>审核灯光开销</translation>
    </message>
    <message>
        <source>Plan and camera</source>
        <translation>平面图和相机</translation>
    </message>
</context>
<context>
    <name>luxbench::MeterDiagram</name>
    <message>
        <source>Where the reading comes from</source>
        <translation>读数的来源</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>%1 by %2 cm, in %3 by %4 cells</source>
        <translation>%1 × %2 cm，%3 × %4 个单元格</translation>
    </message>
    <message>
        <source>No light reaches this meter.</source>
        <translation>没有光照到此测光表。</translation>
    </message>
    <message>
        <source>What it sees, %1° wide</source>
        <translation>其所见，宽 %1°</translation>
    </message>
    <message>
        <source>What it sees toward -Y, +X and +Y; then -X, up and down</source>
        <translation>其朝 -Y、+X、+Y 及 -X、上、下所见</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其他 %1 个</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>lux</source>
        <translation>lx</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>档</translation>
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
        <translation>高于 %1 照亮</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>低于 %1 隐蔽</translation>
    </message>
</context>
<context>
    <name>luxbench::MetersPanel</name>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>Every meter&apos;s reading, each sample of a path and each cell of a zone.</source>
        <translation>所有测光表的读数、路径的每个采样和区域的每个单元格。</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>测光表</translation>
    </message>
    <message>
        <source>Click a meter to select it and see it in full</source>
        <translation>点击测光表可选中并查看完整信息</translation>
    </message>
    <message>
        <source>A meter reads the light at one place.
A path finds where a walker is lit or hidden.
A zone gives the mean and uniformity of an area.

Exposure never moves them.</source>
        <translation>测光表测量某一处的光。
路径找出行人被照亮或隐蔽的位置。
区域给出一片范围的平均值和均匀度。

它们都不受曝光影响。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>测光表</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Lead a path away from the selected light, or along the work plane.</source>
        <translation>从所选光源向外或沿工作面引出一条路径。</translation>
    </message>
    <message>
        <source>Place one in the middle of the work plane.</source>
        <translation>在工作面中央放置一个。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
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
        <translation>统一单位</translation>
    </message>
    <message>
        <source>To extended range</source>
        <translation>转为扩展范围</translation>
    </message>
    <message>
        <source>Another engine</source>
        <translation>其他引擎</translation>
    </message>
    <message>
        <source>Make physical</source>
        <translation>转为物理值</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Target unit</source>
        <translation>目标单位</translation>
    </message>
    <message>
        <source>Pin the old defaults</source>
        <translation>固定旧默认值</translation>
    </message>
    <message>
        <source>Target engine</source>
        <translation>目标引擎</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>With a file…</source>
        <translation>与文件…</translation>
    </message>
    <message>
        <source>Shows what differs between that earlier scene and this one</source>
        <translation>显示先前的场景与当前场景的差异</translation>
    </message>
    <message>
        <source>With what was read</source>
        <translation>与读取时</translation>
    </message>
    <message>
        <source>Shows what has changed here since the actors came from the editor</source>
        <translation>显示 Actor 从编辑器读入后在此发生的更改</translation>
    </message>
    <message>
        <source>Limits that no volume ticks go from 0.03 and 8 cd/m² to EV100 -10 and 20 with the switch. This keeps the old ones in an unbound volume.</source>
        <translation>切换后，未被任何体积勾选的限值会从 0.03 和 8 cd/m² 变为 EV100 -10 和 20。此选项将旧值保留在一个无界体积中。</translation>
    </message>
    <message>
        <source>Each migration changes the numbers and keeps the picture</source>
        <translation>每种迁移都会更改数值，同时保持画面不变</translation>
    </message>
    <message>
        <source>The unit for every point, spot and rect light</source>
        <translation>所有点光源、聚光源和矩形光源的单位</translation>
    </message>
    <message>
        <source>The version to move to, from the one chosen at the top of the window</source>
        <translation>要从窗口顶部所选版本迁移到的版本</translation>
    </message>
    <message>
        <source>49.74 turns a point light&apos;s Unitless number into as many lumens.</source>
        <translation>49.74 可将点光源的 Unitless 数值变为同样数值的流明。</translation>
    </message>
    <message>
        <source>Convert every light to</source>
        <translation>将所有光源转换为</translation>
    </message>
    <message>
        <source>Move to Unreal</source>
        <translation>迁移到 Unreal</translation>
    </message>
    <message>
        <source>Multiply all light by</source>
        <translation>所有光照乘以</translation>
    </message>
    <message>
        <source>This cannot be migrated as it is.</source>
        <translation>当前状态无法迁移。</translation>
    </message>
    <message>
        <source>From %1 to this scene.</source>
        <translation>从 %1 到当前场景。</translation>
    </message>
    <message>
        <source>Since it was read from the editor.</source>
        <translation>自从编辑器读取以来。</translation>
    </message>
    <message>
        <source>Nothing here was read from the editor. Choose a file to compare with.</source>
        <translation>此处没有从编辑器读取的内容。请选择要比较的文件。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Could not open the file to compare with.</source>
        <translation>无法打开要比较的文件。</translation>
    </message>
    <message>
        <source>Scenes (%1);;All files (*)</source>
        <translation>场景 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Stopped. Choose again above to start again.</source>
        <translation>已停止。在上方重新选择即可重新开始。</translation>
    </message>
    <message>
        <source>Working out the changes</source>
        <translation>正在计算更改</translation>
    </message>
    <message>
        <source>Reading the file to compare with</source>
        <translation>正在读取要比较的文件</translation>
    </message>
    <message>
        <source>Convert the lights</source>
        <translation>转换灯光</translation>
    </message>
    <message>
        <source>Convert the limits</source>
        <translation>转换上下限</translation>
    </message>
    <message>
        <source>Move to that engine</source>
        <translation>迁移到该引擎</translation>
    </message>
    <message>
        <source>Multiply the light</source>
        <translation>将光乘以系数</translation>
    </message>
    <message>
        <source>Done; one undo takes it back. The Changes tab sends it to the editor.</source>
        <translation>已完成；撤销一次即可还原。可在“更改”选项卡发送到编辑器。</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerModel</name>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>独显</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Kelvin</source>
        <translation>色温</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>移动性</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Only for the views. Readings and exports keep every light.</source>
        <translation>仅用于视图。读数和导出保留所有灯光。</translation>
    </message>
    <message>
        <source>The light&apos;s folder. Double-click, and type a name to put the selected lights in a group.</source>
        <translation>灯光的文件夹。双击并输入名称，即可把所选灯光编为一组。</translation>
    </message>
    <message>
        <source>Double-click to type a temperature, or 0 to switch it off.</source>
        <translation>双击输入色温，输入 0 则关闭。</translation>
    </message>
    <message>
        <source>Double-click to change it on every selected light.</source>
        <translation>双击可修改所有选中的灯光。</translation>
    </message>
</context>
<context>
    <name>luxbench::MixerPanel</name>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>调光</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>档</translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation>选择组</translation>
    </message>
    <message>
        <source>Selects the lights of a group. Type a name in the Group column to make one.</source>
        <translation>选中一组灯光。在“组”列输入名称即可建组。</translation>
    </message>
    <message>
        <source>Changes the Intensity of every selected light. Each stop doubles or halves it.</source>
        <translation>更改所有选中灯光的 Intensity。每档加倍或减半。</translation>
    </message>
    <message>
        <source>Light mixer</source>
        <translation>灯光混合器</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>所有光源</translation>
    </message>
    <message>
        <source>Select lights to dim them</source>
        <translation>选择要调光的灯</translation>
    </message>
    <message numerus="yes">
        <source>on %n light(s)</source>
        <translation>
            <numerusform>作用于 %n 盏灯</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luxbench::ModeBar</name>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Grid snap</source>
        <translation>网格对齐</translation>
    </message>
    <message>
        <source>Angle snap</source>
        <translation>角度对齐</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Nothing moves by accident.</source>
        <translation>不会误移任何对象。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Hold Shift to keep to one axis, and Alt to drag a copy.</source>
        <translation>按住 Shift 沿单轴移动，按住 Alt 拖出副本。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag the ring around the selection.</source>
        <translation>拖动所选项周围的圆环。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Drag the square around the selection. It scales a light&apos;s radius.</source>
        <translation>拖动所选项周围的方框。对光源则缩放其半径。</translation>
    </message>
    <message>
        <source>Hide helpers</source>
        <translation>隐藏辅助项</translation>
    </message>
    <message>
        <source>Shows the map alone.</source>
        <translation>只显示分布图。</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>下一工具</translation>
    </message>
</context>
<context>
    <name>luxbench::NoticeLog</name>
    <message>
        <source>What was skipped, assumed, converted or refused is listed here.</source>
        <translation>此处列出被跳过、假定、转换或拒绝的内容。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
</context>
<context>
    <name>luxbench::OneLightPage</name>
    <message>
        <source>Solve one light</source>
        <translation>求解单个光源</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>测量处</translation>
    </message>
    <message>
        <source>Lux</source>
        <translation>照度</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>中灰</translation>
    </message>
    <message>
        <source>Under the key</source>
        <translation>低于主光</translation>
    </message>
    <message>
        <source>Lux wanted</source>
        <translation>所需照度</translation>
    </message>
    <message>
        <source>Stops under the key</source>
        <translation>低于主光的档数</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>档</translation>
    </message>
    <message>
        <source>Key light</source>
        <translation>主光</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>On</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The meter or zone to read. The work plane is read by its mean.</source>
        <translation>要读取的测光表或区域。工作面取其平均值。</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>What it should read, with all other light.</source>
        <translation>连同其他所有光在内应达到的读数。</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Each stop halves the light. A negative number is over the key.</source>
        <translation>每一档使光减半。负数表示高于主光。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>主光</translation>
    </message>
    <message>
        <source>The light to compare with.</source>
        <translation>用于比较的光源。</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>All the light there counts. A zone and the work plane are read by their mean.</source>
        <translation>该处所有的光都计入。区域和工作面取其平均值。</translation>
    </message>
    <message>
        <source>An 18% card there shows as middle grey, at the Exposure tab&apos;s settings.</source>
        <translation>按曝光选项卡的设置，该处的 18% 灰卡显示为中灰。</translation>
    </message>
    <message>
        <source>Compares this light alone with the key alone.</source>
        <translation>仅比较此光源与主光本身。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 lights, as one</source>
        <translation>%1 个光源，视为整体</translation>
    </message>
    <message>
        <source>Select a light, and say what it should give.</source>
        <translation>请选择光源，并指定它应达到的效果。</translation>
    </message>
    <message>
        <source>There is no other light to be the key.</source>
        <translation>没有其他光源可作主光。</translation>
    </message>
    <message>
        <source>Target type</source>
        <translation>目标类型</translation>
    </message>
</context>
<context>
    <name>luxbench::OpeningsEditor</name>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Sill</source>
        <translation>下沿</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Add a door</source>
        <translation>添加门</translation>
    </message>
    <message>
        <source>Add a window</source>
        <translation>添加窗</translation>
    </message>
    <message>
        <source>In centimetres. The offset is from the middle of the wall, and the sill is the height of the lower edge. Drag an opening&apos;s handle in the plan to move it.</source>
        <translation>单位为厘米。偏移从墙的中点算起，下沿是底边的高度。在平面图中拖动开口的手柄可移动它。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>Opening %1 wall</source>
        <translation>开口 %1 所在墙</translation>
    </message>
    <message>
        <source>Remove opening %1</source>
        <translation>移除开口 %1</translation>
    </message>
    <message>
        <source>Opening %1 %2</source>
        <translation>开口 %1 %2</translation>
    </message>
</context>
<context>
    <name>luxbench::Outbox</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>luxbench::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerModel</name>
    <message>
        <source>switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>无界</translation>
    </message>
    <message>
        <source>bounded</source>
        <translation>有界</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>附于 %1</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensity</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hides it in the views. Readings and exports keep it.</source>
        <translation>在视图中隐藏。读数和导出仍保留它。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>luxbench::OutlinerPanel</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>独显</translation>
    </message>
    <message>
        <source>The views show only the selected lights (Alt+S). Readings and exports keep them all.</source>
        <translation>视图只显示所选光源（Alt+S）。读数和导出仍包含全部光源。</translation>
    </message>
    <message>
        <source>Finds words in a label, folder, kind or note (Ctrl+F).</source>
        <translation>在标签、文件夹、类型或备注中查找 (Ctrl+F)。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
    <message>
        <source>Lists the meshes and shapes too.</source>
        <translation>同时列出网格和形状。</translation>
    </message>
    <message>
        <source>Geometry (%1)</source>
        <translation>几何体 (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::PathPlot</name>
    <message>
        <source>Readings along the path</source>
        <translation>沿路径的读数</translation>
    </message>
    <message>
        <source>Drag a threshold to change it</source>
        <translation>拖动阈值可更改它</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>平滑值</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>cm along the path (dashed: smoothed)</source>
        <translation>沿路径距离 cm（虚线：平滑）</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>lit above %1</source>
        <translation>高于 %1 照亮</translation>
    </message>
    <message>
        <source>hidden below %1</source>
        <translation>低于 %1 隐蔽</translation>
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
        <translation>主光距离</translation>
    </message>
    <message>
        <source>Photograph&apos;s exposure</source>
        <translation>照片的曝光</translation>
    </message>
    <message>
        <source>Photograph&apos;s key</source>
        <translation>照片的主光</translation>
    </message>
    <message>
        <source>Middle grey by compensation</source>
        <translation>用补偿达到中灰</translation>
    </message>
    <message>
        <source>Middle grey by light</source>
        <translation>用光照达到中灰</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>主光距</translation>
    </message>
    <message>
        <source>From the key to the subject. The key is the selected light, or else a new spot.</source>
        <translation>从主光到主体的距离。主光为所选光源，否则为新的聚光源。</translation>
    </message>
    <message>
        <source>Equivalent exposures</source>
        <translation>等效曝光</translation>
    </message>
    <message>
        <source>Sunny 16</source>
        <translation>阳光 16</translation>
    </message>
    <message>
        <source>The same exposure</source>
        <translation>相同曝光</translation>
    </message>
    <message>
        <source>Or more light makes it 0.18. %1</source>
        <translation>也可增加光照使其为 0.18。%1</translation>
    </message>
    <message>
        <source>Compensate</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>Set exposure</source>
        <translation>设置曝光</translation>
    </message>
    <message>
        <source>Set the key</source>
        <translation>设置主光</translation>
    </message>
</context>
<context>
    <name>luxbench::PolarDiagram</name>
    <message>
        <source>Polar diagram</source>
        <translation>配光曲线</translation>
    </message>
    <message>
        <source>The file&apos;s candelas by angle from the nadir. The first plane named is on the right. On the light, the nadir is +X, C0 is -Y and C90 is -Z.</source>
        <translation>文件中按与天底夹角给出的坎德拉值。先列出的平面在右侧。在光源上，天底为 +X，C0 为 -Y，C90 为 -Z。</translation>
    </message>
    <message>
        <source>A ring is %1 cd.</source>
        <translation>每圈为 %1 cd。</translation>
    </message>
</context>
<context>
    <name>luxbench::PresetsPanel</name>
    <message>
        <source>Luxbench presets (*.json)</source>
        <translation>Luxbench 预设 (*.json)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯具</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Exposures</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Guide levels</source>
        <translation>参考照度</translation>
    </message>
    <message>
        <source>Luminances</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Albedos</source>
        <translation>反照率</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>使用预设</translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation>保存所选项</translation>
    </message>
    <message>
        <source>Keeps each selected light, volume, shape or target as a studio preset, under its label.</source>
        <translation>将所选的每个光源、体积、形状或目标按其标签存为工作室预设。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes this studio preset.</source>
        <translation>移除此工作室预设。</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共享…</translation>
    </message>
    <message>
        <source>Writes the studio&apos;s presets to a file for others to import.</source>
        <translation>将工作室预设写入文件，供他人导入。</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>搜索预设</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Shows the presets with all these words in their name or kind.</source>
        <translation>显示名称或种类中包含所有这些词的预设。</translation>
    </message>
    <message>
        <source>The kind of preset to list.</source>
        <translation>要列出的预设种类。</translation>
    </message>
    <message>
        <source>Preset source</source>
        <translation>预设来源</translation>
    </message>
    <message>
        <source>Preset list</source>
        <translation>预设列表</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Adds the presets in a file to the studio&apos;s.</source>
        <translation>将文件中的预设添加到工作室预设。</translation>
    </message>
    <message>
        <source>The studio&apos;s presets cannot be read.</source>
        <translation>无法读取工作室预设。</translation>
    </message>
    <message>
        <source>Select a light and press Save selection to keep it here, or import a colleague&apos;s file.</source>
        <translation>选择光源并点击“保存所选项”即可存到这里，也可导入同事的文件。</translation>
    </message>
    <message>
        <source>No preset has those words.</source>
        <translation>没有包含这些词的预设。</translation>
    </message>
    <message>
        <source>Or drag it into the view.</source>
        <translation>也可将其拖入视图。</translation>
    </message>
    <message>
        <source>The studio&apos;s own.</source>
        <translation>工作室自有。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>The studio&apos;s presets are unchanged.</source>
        <translation>工作室预设未更改。</translation>
    </message>
    <message>
        <source>Saved among the studio&apos;s presets.</source>
        <translation>已存入工作室预设。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Share presets</source>
        <translation>共享预设</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Kind of preset</source>
        <translation>预设类型</translation>
    </message>
    <message>
        <source>Use on the selected light</source>
        <translation>用于所选灯光</translation>
    </message>
    <message>
        <source>It keeps its place, kind, unit and radius.</source>
        <translation>位置、类型、单位和半径保持不变。</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES 配光</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>添加灯具</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfilePanel</name>
    <message>
        <source>Save clean IES…</source>
        <translation>保存规范 IES…</translation>
    </message>
    <message>
        <source>Writes a plain type C file, in the form that Unreal reads rightly.</source>
        <translation>写出 Unreal 能正确读取的普通 C 型文件。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes the profile off the selected lights.</source>
        <translation>从所选光源上移除描述文件。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Puts an IES or EULUMDAT file on the selected lights.</source>
        <translation>将 IES 或 EULUMDAT 文件用于所选光源。</translation>
    </message>
    <message>
        <source>%1 has no profile. Load a maker&apos;s IES or LDT file, or drop one on any light, and the lux follows it.</source>
        <translation>%1 没有描述文件。加载厂商的 IES 或 LDT 文件，或将其拖放到任意光源上，照度便会随之变化。</translation>
    </message>
    <message>
        <source>%1 uses the asset %2, which is not evaluated. Load the IES file that it was made from.</source>
        <translation>%1 使用资产 %2，该资产不参与计算。请加载生成它的 IES 文件。</translation>
    </message>
    <message>
        <source>Drop a maker&apos;s IES or LDT file on a light. With no point, spot or rect light selected, Load adds one.</source>
        <translation>将厂商的 IES 或 LDT 文件拖放到光源上。若未选择点光源、聚光源或矩形光源，“加载”会添加一个。</translation>
    </message>
    <message>
        <source>Real luminaires</source>
        <translation>真实灯具</translation>
    </message>
    <message>
        <source>Peak %1 cd, %2° from the nadir</source>
        <translation>峰值 %1 cd，偏离天底 %2°</translation>
    </message>
    <message>
        <source>Flux %1 lm</source>
        <translation>光通量 %1 lm</translation>
    </message>
    <message>
        <source>Beam angle %1 (at 50%)</source>
        <translation>光束角 %1（50%）</translation>
    </message>
    <message>
        <source>Field angle %1 (at 10%)</source>
        <translation>光场角 %1（10%）</translation>
    </message>
    <message>
        <source>The lux here follows the clean file. Save that, import it, and make it the light&apos;s IES Texture.</source>
        <translation>此处的照度依据规范文件。请保存并导入该文件，再将其设为光源的 IES Texture。</translation>
    </message>
    <message>
        <source>Unreal reads this file rightly. Import it, and make it the light&apos;s IES Texture.</source>
        <translation>Unreal 能正确读取此文件。请导入并将其设为光源的 IES Texture。</translation>
    </message>
    <message>
        <source>%1 emits %2 lm, which is %3% of the file&apos;s flux.</source>
        <translation>%1 发出 %2 lm，为文件光通量的 %3%。</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>加载描述文件</translation>
    </message>
    <message>
        <source>Luminaires (*.ies *.IES *.ldt *.LDT);;All files (*)</source>
        <translation>灯具 (*.ies *.IES *.ldt *.LDT);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save a clean IES file</source>
        <translation>保存规范的 IES 文件</translation>
    </message>
    <message>
        <source>IES (*.ies)</source>
        <translation>IES (*.ies)</translation>
    </message>
    <message>
        <source>Saved %1. Import it into Unreal, and make it the light&apos;s IES Texture.</source>
        <translation>已保存 %1。请将其导入 Unreal，并设为光源的 IES Texture。</translation>
    </message>
    <message>
        <source>Could not save the file.</source>
        <translation>无法保存文件。</translation>
    </message>
    <message>
        <source>Remove profile</source>
        <translation>移除描述文件</translation>
    </message>
    <message>
        <source>Match the luminaire</source>
        <translation>匹配灯具</translation>
    </message>
    <message>
        <source>Read from the light&apos;s IES Texture in the Unreal project.</source>
        <translation>读取自 Unreal 项目中该灯光的 IES Texture。</translation>
    </message>
    <message>
        <source>Match its brightness</source>
        <translation>匹配亮度</translation>
    </message>
    <message>
        <source>Match its shape</source>
        <translation>匹配形状</translation>
    </message>
    <message>
        <source>Aim it down</source>
        <translation>朝下</translation>
    </message>
</context>
<context>
    <name>luxbench::ProfileShelf</name>
    <message>
        <source>Use the profile</source>
        <translation>使用配光</translation>
    </message>
    <message>
        <source>IES profiles</source>
        <translation>IES 配光</translation>
    </message>
    <message>
        <source>Show a folder…</source>
        <translation>显示文件夹…</translation>
    </message>
    <message>
        <source>Shows the .ies and .ldt files in a folder, beside the scene&apos;s own profiles.</source>
        <translation>显示文件夹中的 .ies 和 .ldt 文件，以及场景自己的配光。</translation>
    </message>
    <message>
        <source>A folder of IES files</source>
        <translation>IES 文件夹</translation>
    </message>
    <message>
        <source>Reading the profiles</source>
        <translation>正在读取配光</translation>
    </message>
    <message numerus="yes">
        <source>Read %n profile(s).</source>
        <translation>
            <numerusform>已读取 %n 个配光。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it on the selected light</source>
        <translation>用于所选灯光</translation>
    </message>
    <message>
        <source>Add a light with it</source>
        <translation>用它添加灯光</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectBar</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Extended range</source>
        <translation>扩展范围</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The Unreal version to calculate and export for</source>
        <translation>计算和导出所针对的 Unreal 版本</translation>
    </message>
    <message>
        <source>Match your project&apos;s r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange. On, exposure limits are EV100; off, the same numbers are cd/m². It is off unless DefaultEngine.ini turns it on.</source>
        <translation>请与项目的 r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange 保持一致。开启时曝光限值为 EV100；关闭时同样的数值为 cd/m²。除非 DefaultEngine.ini 将其开启，否则为关闭。</translation>
    </message>
    <message>
        <source>The unit for new lights and for the Outliner&apos;s list</source>
        <translation>新光源和大纲列表使用的单位</translation>
    </message>
    <message>
        <source>Unreal %1 treats some lights differently.</source>
        <translation>Unreal %1 对某些光源的处理不同。</translation>
    </message>
    <message>
        <source>Inferred for %1: %2</source>
        <translation>%1 的推断项：%2</translation>
    </message>
</context>
<context>
    <name>luxbench::ProjectWaivers</name>
    <message>
        <source>The project&apos;s waivers could not be read, so none of them applies.</source>
        <translation>无法读取项目的豁免，因此均不生效。</translation>
    </message>
    <message>
        <source>Keep the project&apos;s waivers in</source>
        <translation>项目豁免的保存位置</translation>
    </message>
    <message>
        <source>Waivers (*.json)</source>
        <translation>豁免 (*.json)</translation>
    </message>
    <message>
        <source>The waivers were not changed.</source>
        <translation>豁免未更改。</translation>
    </message>
    <message>
        <source>Only %1 is read by itself. Give this file to the review command with --waivers.</source>
        <translation>只有 %1 会被自动读取。请用 --waivers 将此文件传给 review 命令。</translation>
    </message>
</context>
<context>
    <name>luxbench::PropertyRowWidget</name>
    <message>
        <source>Reset %1 to the engine&apos;s default</source>
        <translation>将 %1 重置为引擎默认值</translation>
    </message>
    <message>
        <source>Copy %1 for the editor&apos;s row</source>
        <translation>复制 %1 以粘贴到编辑器的行</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>重载 %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>In the editor, set the unit first and paste second.</source>
        <translation>在编辑器中请先设置单位，再粘贴。</translation>
    </message>
    <message>
        <source>In the editor, tick its override box too.</source>
        <translation>在编辑器中还需勾选其重载框。</translation>
    </message>
    <message>
        <source>Set by the Blueprint. A change here cannot be sent.</source>
        <translation>由蓝图设置。此处的更改无法发送。</translation>
    </message>
</context>
<context>
    <name>luxbench::ProposalView</name>
    <message>
        <source>Done: %1. One undo takes it back.</source>
        <translation>已完成：%1。撤销一次即可还原。</translation>
    </message>
</context>
<context>
    <name>luxbench::QuickBox</name>
    <message>
        <source>Calculate, or find a command</source>
        <translation>计算或查找命令</translation>
    </message>
    <message>
        <source>Ctrl+K  800 lm spot 30</source>
        <translation>Ctrl+K  800 lm spot 30</translation>
    </message>
    <message>
        <source>Type &quot;800 lm spot 30&quot;, &quot;radius 3 m&quot;, &quot;300 lx&quot;, &quot;radius&quot; for the selected light, or the name of a command.</source>
        <translation>输入 &quot;800 lm spot 30&quot;、&quot;radius 3 m&quot;、&quot;300 lx&quot;、针对所选灯光的 &quot;radius&quot;，或命令名称。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Nothing found. Try a figure with its unit, such as 800 lm, 300 lx or radius 3 m.</source>
        <translation>未找到。请试试带单位的数值，如 800 lm、300 lx 或 radius 3 m。</translation>
    </message>
    <message>
        <source>Enter sets it</source>
        <translation>按 Enter 设置</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiiPage</name>
    <message>
        <source>Shrink radii</source>
        <translation>缩小半径</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>所有光源</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>允许更改的光源。</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>请选择允许更改的光源。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Lose nothing visible</source>
        <translation>无可见损失</translation>
    </message>
    <message>
        <source>A smaller radius is cheaper to render. None grows, and locked lights stay.</source>
        <translation>半径越小，渲染开销越低。不会增大，锁定的灯光不变。</translation>
    </message>
    <message>
        <source>Recommended gives each light the radius of the Falloff tab. The other shrinks each until all that is lost together would move a grey card by one display level.</source>
        <translation>“推荐”采用衰减选项卡中的半径。另一项则缩小到总损失恰好使灰卡变化一个显示级别。</translation>
    </message>
</context>
<context>
    <name>luxbench::RadiusOffer</name>
    <message>
        <source>Recommended radius</source>
        <translation>推荐半径</translation>
    </message>
    <message>
        <source>Stop at this room</source>
        <translation>止于此房间</translation>
    </message>
    <message>
        <source>From cheap to faithful</source>
        <translation>从省开销到保真</translation>
    </message>
    <message>
        <source>Cheap dims the light early. Faithful loses nothing that shows at this exposure.</source>
        <translation>省开销会让光提早变暗。保真则不损失此曝光下可见的光。</translation>
    </message>
    <message>
        <source>Ends the light at the far wall of the room that it is in.</source>
        <translation>让光止于其所在房间远端的墙。</translation>
    </message>
    <message>
        <source>Cheap</source>
        <translation>省开销</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>保真</translation>
    </message>
    <message>
        <source>Set each light&apos;s own radius</source>
        <translation>分别设置每盏灯的半径</translation>
    </message>
    <message>
        <source>Set radius %1 cm</source>
        <translation>半径设为 %1 cm</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1.</source>
        <translation>与之重叠的其他灯光：%1。</translation>
    </message>
    <message>
        <source>Other lights that it overlaps: %1 now, %2 then.</source>
        <translation>与之重叠的其他灯光：现在 %1，之后 %2。</translation>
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
        <translation>其所见的平均亮度。</translation>
    </message>
    <message>
        <source>%1 fc. A grey card here is middle grey at the engine&apos;s EV100 %2, with no compensation.</source>
        <translation>%1 fc。无补偿时，此处的灰卡在引擎的 EV100 %2 下呈中灰。</translation>
    </message>
    <message>
        <source>Face the light</source>
        <translation>朝向光源</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 到 1</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Follow the meter along the path at its own speed.</source>
        <translation>让测光表按自身速度沿路径行进。</translation>
    </message>
    <message>
        <source>Reset range</source>
        <translation>重置范围</translation>
    </message>
    <message>
        <source>Forget the lowest and highest readings seen so far.</source>
        <translation>清除迄今的最低和最高读数。</translation>
    </message>
    <message>
        <source>Plot the readings themselves, or normalised from the lowest seen to the highest</source>
        <translation>绘制读数本身，或按出现过的最低到最高值归一化</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Facing the brightest light, it reads %1 lx.</source>
        <translation>朝向最亮的光源时，读数为 %1 lx。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>at %1 cm, %2 s</source>
        <translation>%1 cm 处，%2 s</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>转向</translation>
    </message>
</context>
<context>
    <name>luxbench::ReadingsBar</name>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Lets rooms and shapes block the light.</source>
        <translation>让房间和形状遮挡光线。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Adds the light that rooms and shapes throw back. It is physical, and only approximates Lumen.</source>
        <translation>加入房间和形状反射的光。它基于物理，仅为 Lumen 的近似。</translation>
    </message>
    <message>
        <source>Over the work plane, facing up. Uniformity is min over mean. Select nothing to edit the plane.</source>
        <translation>在工作面上朝上测得。均匀度为最小值除以平均值。不选中任何对象即可编辑工作面。</translation>
    </message>
    <message>
        <source>mean %1 lx     min %2     max %3     uniformity %4</source>
        <translation>平均 %1 lx     最小 %2     最大 %3     均匀度 %4</translation>
    </message>
    <message>
        <source>How much of the scene the figures include. Click to see what is left out.</source>
        <translation>数值包含了场景的多少。点击查看略去的内容。</translation>
    </message>
    <message>
        <source>Over the floor that can be walked, facing up. Uniformity is min over mean.</source>
        <translation>在可行走的地面上朝上测量。均匀度为最小值除以平均值。</translation>
    </message>
</context>
<context>
    <name>luxbench::ReviewPanel</name>
    <message>
        <source>This level</source>
        <translation>当前关卡</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Saves the findings, lux plan, exposure stack and lights as HTML or PDF.</source>
        <translation>将问题、照度图、曝光堆栈和光源保存为 HTML 或 PDF。</translation>
    </message>
    <message>
        <source>The whole project is reviewed as it is on disk. Click again to read it afresh.</source>
        <translation>按磁盘上的状态审查整个项目。再次点击可重新读取。</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>关卡 %1 / %2</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审查</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>审查中…</translation>
    </message>
    <message>
        <source>Nothing in the exposure or the lights looks wrong.</source>
        <translation>曝光和光源均未见异常。</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>取消豁免</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 review</source>
        <translation>%1 审查</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>已将报告保存为 %1。</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>报告未保存。</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>正在审查</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>审查已停止。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写报告</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Lists what Luxbench could not read, and so did not check.</source>
        <translation>列出 Luxbench 无法读取、因而未检查的内容。</translation>
    </message>
    <message>
        <source>Skip Starter Content</source>
        <translation>跳过 Starter Content</translation>
    </message>
    <message>
        <source>Not seen (%1)</source>
        <translation>未读取 (%1)</translation>
    </message>
</context>
<context>
    <name>luxbench::SectionLayer</name>
    <message>
        <source>Drawing the shapes</source>
        <translation>正在绘制形状</translation>
    </message>
</context>
<context>
    <name>luxbench::SendButton</name>
    <message>
        <source>Copy for Unreal</source>
        <translation>复制到 Unreal</translation>
    </message>
    <message>
        <source>See the changes</source>
        <translation>查看更改</translation>
    </message>
    <message>
        <source>Copy the whole scene as new actors</source>
        <translation>将整个场景复制为新 Actor</translation>
    </message>
    <message>
        <source>Copy the selection as new actors</source>
        <translation>将所选复制为新 Actor</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>其他格式</translation>
    </message>
    <message>
        <source>Other ways to the editor</source>
        <translation>发送到编辑器的其他方式</translation>
    </message>
    <message>
        <source>No changes to send</source>
        <translation>没有要发送的更改</translation>
    </message>
    <message numerus="yes">
        <source>Send %n change(s)</source>
        <translation>
            <numerusform>发送 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies the whole scene with its exposure. Ctrl+C copies only the selection.</source>
        <translation>复制整个场景及其曝光。Ctrl+C 只复制所选项。</translation>
    </message>
    <message>
        <source>Sets only what you changed, as one Undo in the editor.</source>
        <translation>只设置你改过的值，在编辑器中为一步撤销。</translation>
    </message>
    <message>
        <source>Copies one line for the editor&apos;s Python console. It sets only what you changed.</source>
        <translation>复制一行供编辑器 Python 控制台使用。只设置你更改的内容。</translation>
    </message>
</context>
<context>
    <name>luxbench::SizeEditor</name>
    <message>
        <source>Size, cm</source>
        <translation>尺寸 cm</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>尺寸 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
</context>
<context>
    <name>luxbench::SolvePage</name>
    <message>
        <source>Working it out…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Cannot do that: %1.</source>
        <translation>无法执行：%1。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Stopped. Change a value to start again.</source>
        <translation>已停止。更改一个值即可重新开始。</translation>
    </message>
</context>
<context>
    <name>luxbench::StackPanel</name>
    <message>
        <source>Seen from</source>
        <translation>观察点</translation>
    </message>
    <message>
        <source>Stack X</source>
        <translation>堆栈 X</translation>
    </message>
    <message>
        <source>Stack Y</source>
        <translation>堆栈 Y</translation>
    </message>
    <message>
        <source>Stack Z</source>
        <translation>堆栈 Z</translation>
    </message>
    <message>
        <source>Exposure stack</source>
        <translation>曝光堆栈</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Overrode</source>
        <translation>被覆盖值</translation>
    </message>
    <message>
        <source>Work plane centre</source>
        <translation>工作面中心</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>指定位置</translation>
    </message>
    <message>
        <source>Middle of %1</source>
        <translation>%1 的中央</translation>
    </message>
    <message>
        <source>%1, ignored</source>
        <translation>%1，已忽略</translation>
    </message>
</context>
<context>
    <name>luxbench::SunPlot</name>
    <message>
        <source>Sun plot</source>
        <translation>太阳图表</translation>
    </message>
    <message>
        <source>Sun lux against elevation</source>
        <translation>太阳照度随高度角的变化</translation>
    </message>
    <message>
        <source>elevation, °</source>
        <translation>高度角 °</translation>
    </message>
    <message>
        <source>lux (dashed: level ground)</source>
        <translation>照度（虚线：水平地面）</translation>
    </message>
    <message>
        <source>%1°
%2 lx facing it
%3 lx on the ground
RGB %4 %5 %6</source>
        <translation>%1°
正对面 %2 lx
地面 %3 lx
RGB %4 %5 %6</translation>
    </message>
</context>
<context>
    <name>luxbench::TargetsPage</name>
    <message>
        <source>Solve for targets</source>
        <translation>按目标求解</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Each light</source>
        <translation>逐个</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>所有光源</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Work plane mean</source>
        <translation>工作面平均值</translation>
    </message>
    <message>
        <source>Together keeps the lights&apos; balance. Each light finds its own intensity, by least squares. Locked lights stay.</source>
        <translation>“整体”保持光源间的比例。“逐个”用最小二乘法求出各光源的强度。锁定的光源保持不变。</translation>
    </message>
    <message>
        <source>No meter has a target. For more than this one, add meters or zones and set their Target in Details.</source>
        <translation>没有测光表设有目标。若需更多目标，请添加测光表或区域，并在细节中设置其 Target。</translation>
    </message>
    <message>
        <source>Target list</source>
        <translation>目标列表</translation>
    </message>
    <message>
        <source>Click a row to select its meter, and change its target in Details.</source>
        <translation>点击一行以选中其测光表，并在细节中更改目标。</translation>
    </message>
    <message>
        <source>The lights that may change.</source>
        <translation>允许更改的光源。</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>测光表</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>求解后</translation>
    </message>
    <message>
        <source>What the work plane should read on average.</source>
        <translation>工作面应达到的平均读数。</translation>
    </message>
    <message>
        <source>Select the lights that may change.</source>
        <translation>请选择允许更改的光源。</translation>
    </message>
</context>
<context>
    <name>luxbench::TimeOfDayPage</name>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC 时差</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>North of the equator is positive.</source>
        <translation>北纬为正。</translation>
    </message>
    <message>
        <source>East of Greenwich is positive.</source>
        <translation>东经为正。</translation>
    </message>
    <message>
        <source>Of the local clock, with any daylight saving.</source>
        <translation>当地时间的时差，含夏令时。</translation>
    </message>
    <message>
        <source>The yaw that points north. At 0 that is +X.</source>
        <translation>指向北方的偏航角。为 0 时即 +X。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Add daylight</source>
        <translation>添加日光</translation>
    </message>
    <message>
        <source>Adds what is missing: a real sun, an atmosphere, a sky light, a ground and an exposure.</source>
        <translation>添加缺少的内容：真实的太阳、大气、天光、地面和曝光。</translation>
    </message>
    <message>
        <source>There is no sun yet. Press Add daylight.</source>
        <translation>还没有太阳。请按“添加日光”。</translation>
    </message>
    <message>
        <source>The sun stands elsewhere now. Move the slider to turn it.</source>
        <translation>太阳现在位于别处。移动滑块即可转动它。</translation>
    </message>
    <message>
        <source>The sun is %1° over the horizon. The green band is what the exposure can reach.</source>
        <translation>太阳高度为 %1°。绿色带是曝光能达到的范围。</translation>
    </message>
</context>
<context>
    <name>luxbench::ToneCurveChart</name>
    <message>
        <source>Tone curve</source>
        <translation>色调曲线</translation>
    </message>
    <message>
        <source>The engine&apos;s film curve for a neutral grey, before grading, vignette and local exposure.</source>
        <translation>引擎针对中性灰的胶片曲线，不含颜色分级、晕影和局部曝光。</translation>
    </message>
    <message>
        <source>the card</source>
        <translation>灰卡</translation>
    </message>
    <message>
        <source>middle grey</source>
        <translation>中灰</translation>
    </message>
    <message>
        <source>Tone curve, by stops</source>
        <translation>色调曲线（档）</translation>
    </message>
</context>
<context>
    <name>luxbench::Tools</name>
    <message>
        <source>Click to place a %1</source>
        <translation>点击以放置 %1</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Rect</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the room</source>
        <translation>从房间的一角拖到对角</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Click a room&apos;s wall, or drag along it</source>
        <translation>点击房间的墙，或沿墙拖动</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>盒体</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the box</source>
        <translation>从盒体的一角拖到对角</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the floor</source>
        <translation>从地面的一角拖到对角</translation>
    </message>
    <message>
        <source>Bounded volume</source>
        <translation>有界体积</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the post-process volume</source>
        <translation>从后期处理体积的一角拖到对角</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>测光表</translation>
    </message>
    <message>
        <source>Click for a meter that faces up, or drag the way that it faces</source>
        <translation>点击放置朝上的测光表，或拖动指定朝向</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Drag from start to end. Later, double-click the line to add a corner</source>
        <translation>从起点拖到终点。之后双击线条可添加拐点</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Drag from corner to corner of the zone</source>
        <translation>从区域的一角拖到对角</translation>
    </message>
    <message>
        <source>Cine Camera</source>
        <translation>电影摄像机</translation>
    </message>
    <message>
        <source>Drag from the camera toward what it looks at</source>
        <translation>从摄像机位置拖向拍摄对象</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>luxbench::TracePlot</name>
    <message>
        <source>Exposure over time</source>
        <translation>曝光随时间的变化</translation>
    </message>
    <message>
        <source>seconds (dashed: target; solid: adapted)</source>
        <translation>秒（虚线：目标；实线：适应值）</translation>
    </message>
    <message>
        <source>EV100 − comp.</source>
        <translation>EV100 − 补偿</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1 s, %2 cm
target %3, adapted %4
picture %5 stops</source>
        <translation>%1 s，%2 cm
目标 %3，适应值 %4
画面 %5 档</translation>
    </message>
</context>
<context>
    <name>luxbench::ViewportPanel</name>
    <message>
        <source>Map</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Plane position</source>
        <translation>平面位置</translation>
    </message>
    <message>
        <source>Lock scale</source>
        <translation>锁定色标</translation>
    </message>
    <message>
        <source>Lock the colour scale, to compare before and after</source>
        <translation>锁定色标，以便比较前后差异</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>全览</translation>
    </message>
    <message>
        <source>Show everything (Home). The wheel zooms, and the right or middle button pans.</source>
        <translation>显示全部（Home）。滚轮缩放，右键或中键平移。</translation>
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
        <translation>侧面</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Place a %1 (%2): then click in the view. Hold Shift to place several.</source>
        <translation>放置 %1（%2）：然后在视图中点击。按住 Shift 可放置多个。</translation>
    </message>
    <message>
        <source>lux facing up</source>
        <translation>朝上照度</translation>
    </message>
    <message>
        <source>lux facing down</source>
        <translation>朝下照度</translation>
    </message>
    <message>
        <source>lux facing you</source>
        <translation>朝向你的照度</translation>
    </message>
    <message>
        <source>EV100</source>
        <translation>EV100</translation>
    </message>
    <message>
        <source>radius overlap</source>
        <translation>半径重叠</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>Plane Z</source>
        <translation>平面 Z</translation>
    </message>
    <message>
        <source>Cut at Y</source>
        <translation>剖切 Y</translation>
    </message>
    <message>
        <source>Cut at X</source>
        <translation>剖切 X</translation>
    </message>
    <message>
        <source>Storey</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>The floors that can be walked. Choose one to put the work plane on it.</source>
        <translation>可行走的地面。选择一个，把工作面放在上面。</translation>
    </message>
    <message>
        <source>Storey %1</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>What the colours show: the lux on a surface, the exposure that a camera has there, how many lights&apos; radii reach there, or what they cost.</source>
        <translation>颜色表示：表面照度、该处相机的曝光、有多少灯光半径到达该处，或它们的开销。</translation>
    </message>
    <message>
        <source>light cost</source>
        <translation>灯光开销</translation>
    </message>
</context>
<context>
    <name>luxbench::WalkView</name>
    <message>
        <source>Path to walk</source>
        <translation>行走路径</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>添加路径</translation>
    </message>
    <message>
        <source>To see how the exposure adapts at a door, add a path that walks through %1.</source>
        <translation>要查看曝光在门口如何适应，请添加一条穿过 %1 的路径。</translation>
    </message>
    <message>
        <source>To see how the exposure adapts over time, add a path across the work plane.</source>
        <translation>要查看曝光如何随时间适应，请添加一条横穿工作面的路径。</translation>
    </message>
    <message>
        <source>Click to see the stack at that place.</source>
        <translation>点击可查看该处的堆栈。</translation>
    </message>
    <message>
        <source>Walking the path</source>
        <translation>正在沿路径计算</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkPlaneEditor</name>
    <message>
        <source>Default albedo</source>
        <translation>默认反照率</translation>
    </message>
    <message>
        <source>Mean, min, max and uniformity are taken over this rectangle, facing up, at the centre of each cell. Select a light to see its details here.</source>
        <translation>平均值、最小值、最大值和均匀度在此矩形内各单元格的中心朝上测得。选择光源可在此查看其细节。</translation>
    </message>
    <message>
        <source>Fit under the lights</source>
        <translation>适配到光源下方</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Work plane height</source>
        <translation>工作面高度</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>Work plane cell size</source>
        <translation>工作面单元格大小</translation>
    </message>
    <message>
        <source>Work plane</source>
        <translation>工作面</translation>
    </message>
    <message>
        <source>Work plane %1 from</source>
        <translation>工作面 %1 起点</translation>
    </message>
    <message>
        <source>Work plane %1 to</source>
        <translation>工作面 %1 终点</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>For meshes whose colour is not known. It counts for bounce, and in the camera&apos;s picture.</source>
        <translation>用于颜色未知的网格。影响反弹光和相机画面。</translation>
    </message>
</context>
<context>
    <name>luxbench::WorkTabs</name>
    <message>
        <source>Fold the tabs away</source>
        <translation>收起选项卡</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>IES profile</source>
        <translation>IES 配光</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆栈</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>更改 (%1)</translation>
    </message>
    <message>
        <source>Aim one light at a lux</source>
        <translation>单灯达到照度</translation>
    </message>
    <message>
        <source>Meet the targets</source>
        <translation>达到目标</translation>
    </message>
    <message>
        <source>Lay out a ceiling</source>
        <translation>布置顶灯</translation>
    </message>
    <message>
        <source>Repeat a light</source>
        <translation>重复灯光</translation>
    </message>
    <message>
        <source>Set all radii</source>
        <translation>设置所有半径</translation>
    </message>
    <message>
        <source>Sun and sky</source>
        <translation>太阳和天空</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>一天中的时间</translation>
    </message>
    <message>
        <source>From a datasheet</source>
        <translation>根据规格表</translation>
    </message>
    <message>
        <source>From a photograph</source>
        <translation>根据照片</translation>
    </message>
    <message>
        <source>Convert units</source>
        <translation>转换单位</translation>
    </message>
    <message>
        <source>Migrate a level</source>
        <translation>迁移关卡</translation>
    </message>
    <message>
        <source>Export preview</source>
        <translation>导出预览</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Candle Flame</source>
        <translation>烛焰</translation>
    </message>
    <message>
        <source>Kerosene Lamp</source>
        <translation>煤油灯</translation>
    </message>
    <message>
        <source>Household Light Bulb</source>
        <translation>家用灯泡</translation>
    </message>
    <message>
        <source>Incandescent 100 W</source>
        <translation>白炽灯 100 W</translation>
    </message>
    <message>
        <source>Fluorescent tube 60 cm</source>
        <translation>荧光灯管 60 cm</translation>
    </message>
    <message>
        <source>T8 32 W, 4 ft, normal ballast</source>
        <translation>T8 32 W，4 ft，普通镇流器</translation>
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
        <translation>ERCO 筒灯中的 MR16 50 W 卤素泛光灯</translation>
    </message>
    <message>
        <source>The lumens are the bare lamp&apos;s; the candelas and the beam are the fitting&apos;s.</source>
        <translation>流明是裸灯的数值；坎德拉和光束是灯具的数值。</translation>
    </message>
    <message>
        <source>Torch, Mini Maglite 2AA LED</source>
        <translation>手电筒，Mini Maglite 2AA LED</translation>
    </message>
    <message>
        <source>The candelas follow from its stated throw of 141 m (ANSI FL1).</source>
        <translation>坎德拉由其标称射程 141 m（ANSI FL1）推得。</translation>
    </message>
    <message>
        <source>Car Headlight (Halogen)</source>
        <translation>汽车前照灯（卤素）</translation>
    </message>
    <message>
        <source>Car Headlight (LED)</source>
        <translation>汽车前照灯（LED）</translation>
    </message>
    <message>
        <source>The source&apos;s 3500 K contradicts its own range, and is left out.</source>
        <translation>来源中的 3500 K 与其自身的范围矛盾，故未采用。</translation>
    </message>
    <message>
        <source>Headlamp peak intensity</source>
        <translation>前照灯峰值光强</translation>
    </message>
    <message>
        <source>Street light</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Street light, large sodium</source>
        <translation>路灯，大型钠灯</translation>
    </message>
    <message>
        <source>A very large lamp: most street lights give far less.</source>
        <translation>这是很大的灯：多数路灯远低于此。</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Flood</source>
        <translation>Arri M-Series M8，泛光</translation>
    </message>
    <message>
        <source>The lumens were not checked against the maker.</source>
        <translation>流明数未与厂商数据核对。</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Medium</source>
        <translation>Arri M-Series M8，中等</translation>
    </message>
    <message>
        <source>Arri M-Series M8, Spot</source>
        <translation>Arri M-Series M8，聚光</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, No Reflector</source>
        <translation>Aputure STORM 1200x，无反光罩</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 15° Reflector</source>
        <translation>Aputure STORM 1200x，15° 反光罩</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 30° Reflector</source>
        <translation>Aputure STORM 1200x，30° 反光罩</translation>
    </message>
    <message>
        <source>Aputure STORM 1200x, 45° Reflector</source>
        <translation>Aputure STORM 1200x，45° 反光罩</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Bare Bulb</source>
        <translation>Aputure amaran 300c，裸灯</translation>
    </message>
    <message>
        <source>Aputure amaran 300c, Hyper Reflector</source>
        <translation>Aputure amaran 300c，增亮反光罩</translation>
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
        <translation>数字显示屏</translation>
    </message>
    <message>
        <source>Kino Flo MIMIK 120</source>
        <translation>Kino Flo MIMIK 120</translation>
    </message>
    <message>
        <source>ROE Carbon CB5 MKII RGBW LED wall</source>
        <translation>ROE Carbon CB5 MKII RGBW LED 墙</translation>
    </message>
    <message>
        <source>Cinema screen white</source>
        <translation>电影银幕白场</translation>
    </message>
    <message>
        <source>sRGB reference monitor</source>
        <translation>sRGB 参考显示器</translation>
    </message>
    <message>
        <source>Phone screen, peak</source>
        <translation>手机屏幕，峰值</translation>
    </message>
    <message>
        <source>Overcast moonless night</source>
        <translation>阴天无月之夜</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Five stops under is Luxbench&apos;s choice.</source>
        <translation>全部来自天空光照。欠曝五档是 Luxbench 的选择。</translation>
    </message>
    <message>
        <source>Starlight with airglow</source>
        <translation>星光与气辉</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The EV100 is the exposure table&apos;s for starlight.</source>
        <translation>全部来自天空光照。EV100 取自曝光表的星光一项。</translation>
    </message>
    <message>
        <source>Quarter moon</source>
        <translation>弦月</translation>
    </message>
    <message>
        <source>The directional light is the moon, at an elevation of Luxbench&apos;s choosing. The EV100 is the exposure table&apos;s.</source>
        <translation>Directional Light 即月亮，高度角由 Luxbench 选定。EV100 取自曝光表。</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>满月</translation>
    </message>
    <message>
        <source>End of civil twilight</source>
        <translation>民用暮光结束时</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. The stop and a half under is Luxbench&apos;s choice.</source>
        <translation>全部来自天空光照。欠曝一档半是 Luxbench 的选择。</translation>
    </message>
    <message>
        <source>City street at night</source>
        <translation>夜间城市街道</translation>
    </message>
    <message>
        <source>The EV100 is the exposure table&apos;s for night traffic.</source>
        <translation>EV100 取自曝光表的夜间车流一项。</translation>
    </message>
    <message>
        <source>Overcast sunset</source>
        <translation>阴天日落</translation>
    </message>
    <message>
        <source>All of it comes from the sky light.</source>
        <translation>全部来自天空光照。</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>客厅</translation>
    </message>
    <message>
        <source>Bathroom</source>
        <translation>浴室</translation>
    </message>
    <message>
        <source>Bedroom</source>
        <translation>卧室</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Clear sunset</source>
        <translation>晴天日落</translation>
    </message>
    <message>
        <source>A sun on the horizon puts nothing on level ground. Its strength above the air is calculated from Bright sunlight.</source>
        <translation>地平线上的太阳照不到水平地面。其大气层外的强度由“明亮阳光”算得。</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>办公室</translation>
    </message>
    <message>
        <source>Supermarket</source>
        <translation>超市</translation>
    </message>
    <message>
        <source>TV studio</source>
        <translation>电视演播室</translation>
    </message>
    <message>
        <source>Dark overcast midday</source>
        <translation>昏暗阴天正午</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Typical overcast midday.</source>
        <translation>全部来自天空光照。各来源的阴天数值相差十倍：参见“典型阴天正午”。</translation>
    </message>
    <message>
        <source>Typical overcast midday</source>
        <translation>典型阴天正午</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Sources differ tenfold on overcast: see Dark overcast midday.</source>
        <translation>全部来自天空光照。各来源的阴天数值相差十倍：参见“昏暗阴天正午”。</translation>
    </message>
    <message>
        <source>Shade under clear sky</source>
        <translation>晴空下的阴影处</translation>
    </message>
    <message>
        <source>All of it comes from the sky light. Another source says 6,000 lx.</source>
        <translation>全部来自天空光照。另一来源为 6,000 lx。</translation>
    </message>
    <message>
        <source>Bright sunlight</source>
        <translation>明亮阳光</translation>
    </message>
    <message>
        <source>The shade is the same source&apos;s figure for a clear sky; the elevation is Luxbench&apos;s choice.</source>
        <translation>阴影处取自同一来源的晴空数值；高度角由 Luxbench 选定。</translation>
    </message>
    <message>
        <source>Brightest sunlight, noon</source>
        <translation>最强阳光，正午</translation>
    </message>
    <message>
        <source>Sand or snow in sun</source>
        <translation>阳光下的沙地或雪地</translation>
    </message>
    <message>
        <source>Full sun</source>
        <translation>晴天</translation>
    </message>
    <message>
        <source>Hazy sun</source>
        <translation>薄雾阳光</translation>
    </message>
    <message>
        <source>Cloudy bright</source>
        <translation>明亮多云</translation>
    </message>
    <message>
        <source>Heavy overcast or open shade</source>
        <translation>浓云或开阔阴影处</translation>
    </message>
    <message>
        <source>At sunset</source>
        <translation>日落时</translation>
    </message>
    <message>
        <source>Just after sunset</source>
        <translation>日落后不久</translation>
    </message>
    <message>
        <source>Neon signs</source>
        <translation>霓虹灯招牌</translation>
    </message>
    <message>
        <source>Stage or indoor sport</source>
        <translation>舞台或室内运动</translation>
    </message>
    <message>
        <source>Night street, shop windows</source>
        <translation>夜间街道、橱窗</translation>
    </message>
    <message>
        <source>Home interior</source>
        <translation>家居室内</translation>
    </message>
    <message>
        <source>Night traffic</source>
        <translation>夜间车流</translation>
    </message>
    <message>
        <source>Candle-lit close-up</source>
        <translation>烛光特写</translation>
    </message>
    <message>
        <source>Floodlit building</source>
        <translation>泛光照明的建筑</translation>
    </message>
    <message>
        <source>Full-moon landscape</source>
        <translation>满月下的风景</translation>
    </message>
    <message>
        <source>Quarter-moon landscape</source>
        <translation>弦月下的风景</translation>
    </message>
    <message>
        <source>Starlight</source>
        <translation>星光</translation>
    </message>
    <message>
        <source>Parking traffic lane</source>
        <translation>停车场行车道</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Hospital ward</source>
        <translation>病房</translation>
    </message>
    <message>
        <source>Loading bay</source>
        <translation>装卸区</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>食堂</translation>
    </message>
    <message>
        <source>Washroom</source>
        <translation>盥洗室</translation>
    </message>
    <message>
        <source>Reception desk</source>
        <translation>接待台</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Looks like the 2011 value; the 2021 edition may say 500 lx.</source>
        <translation>似为 2011 年版的数值；2021 年版可能为 500 lx。</translation>
    </message>
    <message>
        <source>Meeting room</source>
        <translation>会议室</translation>
    </message>
    <message>
        <source>Working kitchen</source>
        <translation>操作厨房</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Technical drawing</source>
        <translation>技术制图</translation>
    </message>
    <message>
        <source>Precision assembly</source>
        <translation>精密装配</translation>
    </message>
    <message>
        <source>Operating theatre, general</source>
        <translation>手术室，一般照明</translation>
    </message>
    <message>
        <source>Darkest sky</source>
        <translation>最暗的天空</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>夜空</translation>
    </message>
    <message>
        <source>London night sky</source>
        <translation>伦敦夜空</translation>
    </message>
    <message>
        <source>Deepest blue in one metered HDRI</source>
        <translation>某实测 HDRI 中最深的蓝色</translation>
    </message>
    <message>
        <source>Average cloudy sky</source>
        <translation>平均多云天空</translation>
    </message>
    <message>
        <source>Moon disc</source>
        <translation>月面</translation>
    </message>
    <message>
        <source>Average clear sky</source>
        <translation>平均晴空</translation>
    </message>
    <message>
        <source>Sunlit white cloud</source>
        <translation>阳光下的白云</translation>
    </message>
    <message>
        <source>Fluorescent tube surface</source>
        <translation>荧光灯管表面</translation>
    </message>
    <message>
        <source>Low-pressure sodium lamp</source>
        <translation>低压钠灯</translation>
    </message>
    <message>
        <source>Frosted bulb</source>
        <translation>磨砂灯泡</translation>
    </message>
    <message>
        <source>Sun disc at horizon</source>
        <translation>地平线上的日面</translation>
    </message>
    <message>
        <source>Bare filament</source>
        <translation>裸露灯丝</translation>
    </message>
    <message>
        <source>Sun disc at noon</source>
        <translation>正午的日面</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>木炭</translation>
    </message>
    <message>
        <source>Tire</source>
        <translation>轮胎</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>黑板</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>Gray Card</source>
        <translation>灰卡</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>大理石</translation>
    </message>
    <message>
        <source>Office Paper</source>
        <translation>办公用纸</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Skin I</source>
        <translation>皮肤 I</translation>
    </message>
    <message>
        <source>Skin III</source>
        <translation>皮肤 III</translation>
    </message>
    <message>
        <source>Skin IV</source>
        <translation>皮肤 IV</translation>
    </message>
    <message>
        <source>Skin VI</source>
        <translation>皮肤 VI</translation>
    </message>
    <message>
        <source>Fresh asphalt</source>
        <translation>新沥青</translation>
    </message>
    <message>
        <source>Measured over the whole solar band, with infrared, which overstates foliage.</source>
        <translation>在含红外的整个太阳波段测得，因此植被的数值偏高。</translation>
    </message>
    <message>
        <source>Worn asphalt</source>
        <translation>旧沥青</translation>
    </message>
    <message>
        <source>Bare soil</source>
        <translation>裸土</translation>
    </message>
    <message>
        <source>Green grass</source>
        <translation>绿草</translation>
    </message>
    <message>
        <source>Desert sand</source>
        <translation>沙漠沙</translation>
    </message>
    <message>
        <source>New concrete</source>
        <translation>新混凝土</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>烛光</translation>
    </message>
    <message>
        <source>decorative</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>interior</source>
        <translation>室内</translation>
    </message>
    <message>
        <source>exterior</source>
        <translation>室外</translation>
    </message>
    <message>
        <source>moonless</source>
        <translation>无月</translation>
    </message>
    <message>
        <source>moonlit</source>
        <translation>月光</translation>
    </message>
    <message>
        <source>low sun</source>
        <translation>斜阳</translation>
    </message>
    <message>
        <source>cloudy</source>
        <translation>多云</translation>
    </message>
    <message>
        <source>sunlit</source>
        <translation>晴朗</translation>
    </message>
    <message>
        <source>incandescent</source>
        <translation>白炽灯</translation>
    </message>
    <message>
        <source>fluorescent</source>
        <translation>荧光灯</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>blue sky</source>
        <translation>蓝天</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>星光</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月光</translation>
    </message>
    <message>
        <source>twilight</source>
        <translation>暮光</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Bedside lamp</source>
        <translation>床头灯</translation>
    </message>
    <message>
        <source>The Kelvin is that of the Household Light Bulb. A shade takes some of the light.</source>
        <translation>色温与家用灯泡相同。灯罩会挡掉一部分光。</translation>
    </message>
    <message>
        <source>Table lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>Ceiling lamp, small room</source>
        <translation>吸顶灯（小房间）</translation>
    </message>
    <message>
        <source>TV, 55 inch</source>
        <translation>电视（55 英寸）</translation>
    </message>
    <message>
        <source>The Digital Display at the size of a 55 inch screen, showing white.</source>
        <translation>55 英寸大小的数字显示屏，显示白色。</translation>
    </message>
</context>
</TS>
