# PowerShell and cmd. Their disk, service and account commands are with those families.
shell: powershell
rules:
  - id: remove-item
    verdict: destructive
    loses: files
    match:
      - remove-item -recurse|-force|-rf|-fr|-rfv|--recursive|--force !-include|-filter|-exclude
      - remove-item ... *[*]*|@unknown !-include|-filter|-exclude
    why: It deletes without asking, and nothing goes to the Recycle Bin.
    safer: Add -WhatIf first, and read the list.
    catches:
      - Remove-Item build -Recurse
      - ri -r -fo a, b
      - gci *.log | del
      - gci | % { rm $_ }
      - Remove-Item a -Recurse -WhatIf:$false
      - "& 'Remove-Item' -Path:a -Rec"
      - iex 'rm -r a'
    spares:
      - Remove-Item a.txt
      - Remove-Item a -Recurse -WhatIf
      - "'Remove-Item -Recurse a'"
      - Get-Help Remove-Item

  - id: cmd-delete
    verdict: destructive
    loses: files
    match:
      - del|erase|rd -s|-q|-f
      - del|erase ... *[*]*|[@]*|@unknown
    why: It deletes for good, and nothing goes to the Recycle Bin.
    safer: List the same paths with dir first.
    catches:
      - cmd /c "rd /s /q build"
      - Start-Process cmd -ArgumentList '/c del /q a'
      - cmd /c 'if /i "%a%"=="b" (del /q a) else (echo no)'
      - cmd /c 'for /f "delims=" %f in (''dir /b'') do del %f'
      - cmd /c 'for /f %f in (''del /q a'') do echo %f'
      - cmd /c 'start /b rd /s /q a'
    spares:
      - cmd /c 'echo Done (really) del /q a'
      - cmd /c 'for /l %n in (1,1,3) do echo %n >> a.txt'

  - id: remove-filtered
    verdict: destructive
    match:
      - remove-item -include|-filter|-exclude
    why: It deletes whatever the filter lets through, and nothing goes to the Recycle Bin.
    safer: Add -WhatIf first, and read the list.
    catches:
      - Remove-Item * -Include *.log -Recurse
    spares:
      - Get-ChildItem -Filter *.log

  - id: delete-method
    verdict: destructive
    match:
      - io.directory::delete|io.file::delete|*filesystem::delete*|.delete
      - foreach-object delete
      - rmdir ... /s
      - clear-recyclebin
    why: It deletes for good, with no Recycle Bin to restore from.
    safer: List the same things first, and move out any that you want to keep.
    catches:
      - "[System.IO.Directory]::Delete('build', $true)"
      - (Get-Item a).Delete()
      - cmd /c rmdir /s /q build
    spares:
      - "[IO.File]::Exists('a')"

  - id: windows-settings
    verdict: destructive
    match:
      - remove-itemproperty|clear-itemproperty|clear-eventlog|remove-eventlog|disable-bitlocker|disable-computerrestore|remove-vm*|remove-smbshare|remove-computer|remove-wmiobject|remove-ciminstance
      - remove-item ... hk??:*|cert:*
      - set-itemproperty|new-itemproperty ... hklm:*
      - set-mppreference -disable*
      - set-executionpolicy ... unrestricted|bypass !process
      - set-service ... disabled
    why: It removes or changes a setting, a log, a protection or something else that Windows manages.
    safer: Read what is there now with the matching Get- command, and save it first.
    catches:
      - Remove-ItemProperty HKCU:\Software\App -Name a
      - Set-ExecutionPolicy Unrestricted
    spares:
      - Set-ExecutionPolicy Bypass -Scope Process
      - Get-ItemProperty HKLM:\Software

  - id: powershell-hidden
    verdict: opaque
    match:
      - invoke-command|start-job|icm ... @unknown !{…}
      - .invoke @unknown
      - add-type ... @unknown
    why: It runs a block of code that is not written in the line.
    safer: Print the code, and read it first.
    catches:
      - Invoke-Command -ScriptBlock $block
      - $code.Invoke()
    spares:
      - Invoke-Command -ScriptBlock { Get-Date }

  - id: powershell-prompt
    verdict: interactive
    match:
      - read-host|get-credential|enter-pssession|out-gridview|pause|show-command|console::read*|.readkey|notepad
      - out-host -paging
    why: It waits for you to type or click, and there is no terminal here.
    safer: Run it in your own terminal, or pass the value as an argument.
    catches:
      - $name = Read-Host 'Name'
      - Enter-PSSession server
    spares:
      - Write-Host 'Name'

  - id: powershell-follow
    verdict: interactive
    endless: true
    match:
      - get-content -wait
      - test-connection -repeat|-continuous
    why: It goes on until you stop it.
    safer: Use -Tail or -Count for a single look.
    catches:
      - gc app.log -Tail 5 -Wait
    spares:
      - Get-Content app.log -Tail 5
