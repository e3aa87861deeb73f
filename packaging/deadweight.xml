<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-deadweight-replay">
    <comment>Deadweight replay</comment>
    <icon name="deadweight"/>
    <glob pattern="*.dwr"/>
    <magic>
      <match type="string" offset="0" value="\x89DWR\r\n"/>
    </magic>
  </mime-type>
  <!-- Told from other TOML by its map, so that the game is not offered for every such file. -->
  <mime-type type="application/x-deadweight-level">
    <comment>Deadweight level</comment>
    <icon name="deadweight"/>
    <sub-class-of type="application/toml"/>
    <glob pattern="*.toml" weight="40"/>
    <magic>
      <match type="string" offset="0:2000" value="map = '''"/>
    </magic>
  </mime-type>
  <mime-type type="application/toml">
    <glob pattern="*.toml"/>
  </mime-type>
</mime-info>
