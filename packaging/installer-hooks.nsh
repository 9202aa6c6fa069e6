; Tauri's own list of resources must exist at every build, so these two are added here.
!define CLEARWATER_EXTRAS "${__FILEDIR__}\..\gen\bundle"

!macro NSIS_HOOK_POSTINSTALL
  SetOutPath "$INSTDIR"
  File "${CLEARWATER_EXTRAS}\clearwater-cli.exe"
  File "${CLEARWATER_EXTRAS}\third-party-licences.txt"
!macroend

!macro NSIS_HOOK_PREUNINSTALL
  Delete "$INSTDIR\clearwater-cli.exe"
  Delete "$INSTDIR\third-party-licences.txt"
!macroend
