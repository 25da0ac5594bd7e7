# miyagi's hook for PowerShell. It notes a command that fails, for `miyagi why`.
if ("$env:MIYAGI_SESSION" -notlike "powershell-$PID-*") { $env:MIYAGI_SESSION = "powershell-$PID-@NONCE@" }
if (-not (Test-Path variable:global:__miyagi)) {
    $global:__miyagi = @{ Seen = 0; Prompt = $null; Read = $null; Line = $null; Text = $null; Given = $false }

    function global:__miyagi_failed {
        Set-StrictMode -Off
        $ran, $code, $problem = (Get-History -Count 1), $global:LASTEXITCODE, $global:Error[0]
        if (-not $ran -or $ran.Id -eq $__miyagi.Seen) { return }
        $__miyagi.Seen = $ran.Id
        if ($ran.ExecutionStatus -eq 'Stopped' -or $ran.CommandLine.StartsWith(' ')) { return }
        # Only a program has an exit code. A cmdlet or the parser leaves an error.
        $isOwn = $problem -is [Management.Automation.ParseException] -or $problem.InvocationInfo.HistoryId -eq $ran.Id
        $text = if ($isOwn -and $problem -is [Exception]) { $problem.Message } elseif ($isOwn) { "$problem" }
        $__miyagi.Line, $__miyagi.Text = $ran.CommandLine, $text
        $given = @(if (-not $isOwn -and $code) { "$code" })
        $OutputEncoding, $ErrorActionPreference = [Text.UTF8Encoding]::new($false), 'Continue'
        $PSNativeCommandUseErrorActionPreference = $false
        if (Test-Path -LiteralPath @MIYAGI@) {
            "$($ran.CommandLine)`0$text" | & @MIYAGI@ shell-hook @given | Write-Host
        }
        $global:LASTEXITCODE = $code
    }

    # An ignored error is the one way to make $? false again, and it is not added to $Error.
    function global:__miyagi_wrap {
        $inner = $function:prompt
        $function:global:prompt = {
            if (-not $global:?) { __miyagi_failed; Write-Error '' -ErrorAction Ignore }
            & $inner
        }.GetNewClosure()
        $__miyagi.Prompt = $function:prompt
    }
    __miyagi_wrap

    # A theme that is loaded later replaces the prompt, so it is wrapped in its turn.
    $__miyagi.Read = Get-Content function:PSConsoleHostReadLine -ErrorAction Ignore
    if ($__miyagi.Read) {
        function global:PSConsoleHostReadLine {
            $succeeded = $global:?
            if ($ExecutionContext.InvokeCommand.GetCommand('prompt', 'Function').ScriptBlock -ne $__miyagi.Prompt) { __miyagi_wrap }
            if (-not $succeeded) { Write-Error '' -ErrorAction Ignore }
            $line = & $__miyagi.Read
            # An error's text is never saved, and only the line that asks about it is given it.
            if ($__miyagi.Text -and $line -match 'miyagi\S* +why') {
                $env:MIYAGI_LINE, $env:MIYAGI_ERROR, $__miyagi.Given = $__miyagi.Line, $__miyagi.Text, $true
            } elseif ($__miyagi.Given) {
                $env:MIYAGI_LINE, $env:MIYAGI_ERROR, $__miyagi.Given = $null, $null, $false
            }
            $line
        }
    }
}
