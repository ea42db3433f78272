appId: app.waylog.desktop
copyright: Copyright (c) 2026 The Waylog contributors
directories:
  buildResources: build
  output: dist
files:
  - out/main/**
  - out/renderer/**
  - build/icon.png
extraResources:
  - LICENSE
  - NOTICE
  - from: out
    to: out
    filter: '*/THIRD-PARTY-LICENCES.md'
npmRebuild: false
publish: null

# The tests drive Electron from node_modules, so the packaged app needs no way in for a debugger.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature that an Apple silicon Mac insists on.
  resetAdHocDarwinSignature: true

linux:
  # No AppImage: its launcher turns Chromium's sandbox off.
  target: [deb, tar.gz]
  icon: build/icon.png
  category: Game
  maintainer: The Waylog contributors
win:
  target: nsis
  icon: build/icon.ico
nsis:
  oneClick: false
mac:
  target: dmg
  icon: build/icon.icns
  category: public.app-category.role-playing-games
