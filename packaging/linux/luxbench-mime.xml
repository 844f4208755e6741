<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-luxbench">
    <comment>Luxbench project</comment>
    <sub-class-of type="application/json"/>
    <icon name="luxbench"/>
    <glob pattern="*.luxbench"/>
  </mime-type>
  <mime-type type="text/x-unreal-t3d">
    <comment>Unreal Engine level text</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.t3d"/>
  </mime-type>
</mime-info>
