; The installer, for one user. installer.py defines the names, and makes contents.nsh and the pictures.
; Files are deleted only by name, and folders only when empty.

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include contents.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GoFish"
!define UNINSTALLER "Uninstall ${NAME}.exe"

; Exit statuses. NSIS has 1 and 2 for an install that was cancelled or failed midway.
!define RUNNING 3
!define BAD_FOLDER 4
!define OLD_WINDOWS 5

Name "${NAME}"
OutFile made.exe
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP header.bmp

!define MUI_WELCOMEPAGE_TITLE "${NAME}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhereItIs)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOWED}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_SHOWREADME ; the page's only other tick box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "${__FILEDIR__}\words.nsh"

!macro Refuse STATUS WHY
  MessageBox MB_ICONSTOP "${WHY}" /SD IDOK
  SetErrorLevel ${STATUS}
  Quit
!macroend

; Windows lets nobody write to a program that is running. The game is never closed on a child in mid-turn.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    System::Call 'kernel32::CreateFile(t "${PROGRAM}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
    Pop $1
    System::Call 'kernel32::CloseHandle(p r0)'
    ${If} $0 P<> -1
    ${OrIf} $1 <> 32 ; a sharing violation
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForGame FOLDER
  !insertmacro WaitUntilClosed "${FOLDER}\${WINDOWED}"
  !insertmacro WaitUntilClosed "${FOLDER}\${CONSOLE}"
!macroend

; An earlier copy knows its own files, so its uninstaller leaves none stale.
!macro RemoveCopy FOLDER
  ${If} ${FileExists} "${FOLDER}\${UNINSTALLER}"
    ExecWait '"${FOLDER}\${UNINSTALLER}" /S /UPGRADE _?=${FOLDER}'
    Delete "${FOLDER}\${UNINSTALLER}"
  ${EndIf}
!macroend

!macro Option NAME ; clears the error flag if it was given
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 ${NAME} $1
!macroend

!macro NoteClash PATH
  IfFileExists "${PATH}" 0 +2
    StrCpy $Clash "${PATH}"
!macroend

!macro Skip PATH
!macroend

Var Earlier ; where the registry says that the game is
Var Clash

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse ${OLD_WINDOWS} "$(NeedsWindows10)"
  ${EndIf}
  ; NSIS would ignore a /D= that it dislikes, or that is in quotes, and install somewhere else.
  System::Call 'kernel32::GetCommandLine() t .r0'
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $0
  ${IfNot} ${Errors}
    ${WordReplace} $0 '"' "" "+" $INSTDIR
    ${GetRoot} $INSTDIR $0
    ${If} $0 == ""
    ${OrIf} $0 == $INSTDIR
      !insertmacro Refuse ${BAD_FOLDER} "$(CannotWrite)"
    ${EndIf}
  ${EndIf}
FunctionEnd

Function CheckFolder
  ${IfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    !insertmacro Contents "!insertmacro NoteClash" "!insertmacro Skip"
    ${If} $Clash != ""
      !insertmacro Refuse ${BAD_FOLDER} "$(WouldReplace)"
    ${EndIf}
  ${EndIf}
  CreateDirectory $INSTDIR
  ClearErrors
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    !insertmacro Refuse ${BAD_FOLDER} "$(CannotWrite)"
  ${EndIf}
  Delete $0
FunctionEnd

Function AddToDesktop
  ReadRegDWORD $0 HKCU "${KEY}" OnDesktop
  ${If} $0 = 1
  ${OrIfNot} ${FileExists} "$DESKTOP\${NAME}.lnk"
    CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\${WINDOWED}"
    WriteRegDWORD HKCU "${KEY}" OnDesktop 1
  ${EndIf}
FunctionEnd

Section
  SetDetailsPrint none
  ReadRegStr $Earlier HKCU "${KEY}" InstallLocation
  !insertmacro WaitForGame $INSTDIR
  ${If} $Earlier != ""
    !insertmacro WaitForGame $Earlier
  ${EndIf}
  Call CheckFolder
  SetOutPath $INSTDIR ; as the current folder, it outlasts the earlier copy
  !insertmacro RemoveCopy $INSTDIR
  ${If} $Earlier != ""
  ${AndIf} $Earlier != $INSTDIR
    !insertmacro RemoveCopy $Earlier
    RMDir $Earlier
  ${EndIf}

  ; These come first, so that an install that is cut short can be removed or run again.
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${WINDOWED}"
  WriteRegStr HKCU "${KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  File /r "${APP}/*"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${WINDOWED}"

  ReadRegDWORD $2 HKCU "${KEY}" OnDesktop
  !insertmacro Option /DESKTOP
  ${IfNot} ${Errors}
    Call AddToDesktop
  ${ElseIf} $2 = 1
  ${AndIf} ${FileExists} "$DESKTOP\${NAME}.lnk" ; the game may have moved
    Call AddToDesktop
  ${EndIf}
SectionEnd

Section Uninstall
  SetDetailsPrint none
  !insertmacro WaitForGame $INSTDIR
  !insertmacro Contents Delete RMDir

  ; An upgrade keeps the shortcuts, and with them whatever has been pinned.
  !insertmacro Option /UPGRADE
  ${If} ${Errors}
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ${If} $0 == $INSTDIR
      Delete "$SMPROGRAMS\${NAME}.lnk"
      ReadRegDWORD $0 HKCU "${KEY}" OnDesktop
      ${If} $0 = 1
        Delete "$DESKTOP\${NAME}.lnk"
      ${EndIf}
      DeleteRegKey HKCU "${KEY}"
    ${EndIf}
    Delete "$INSTDIR\${UNINSTALLER}"
    SetOutPath $TEMP
    RMDir $INSTDIR
  ${EndIf}
SectionEnd
