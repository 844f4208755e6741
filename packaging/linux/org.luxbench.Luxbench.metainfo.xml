<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.luxbench.Luxbench</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Luxbench</name>
  <summary>Lighting and exposure calculator for Unreal Engine</summary>
  <description>
    <p>
      Luxbench reads the lights of an Unreal Engine level, shows the lux and the exposure that the engine will give,
      reviews them, and sends changes back to the editor. It is not affiliated with Epic Games.
    </p>
  </description>
  <launchable type="desktop-id">luxbench.desktop</launchable>
  <provides>
    <binary>luxbench</binary>
    <binary>luxbench-cli</binary>
    <mediatype>application/x-luxbench</mediatype>
    <mediatype>text/x-unreal-t3d</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
