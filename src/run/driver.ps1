# Runs each line that miyagi requests, with its native exit code, and reports the shell's state after it.
# It must work in Windows PowerShell 5.1 as well as in PowerShell 7.
$__miyagi = @{ Line = $env:__miyagi_line; Report = $env:__miyagi_report; Requests = $env:__miyagi_requests; Turn = 0; Code = 0 }
$env:__miyagi_line = $env:__miyagi_report = $env:__miyagi_requests = $env:__miyagi_driver = $null
$ProgressPreference = 'SilentlyContinue'
$OutputEncoding = [Text.UTF8Encoding]::new($false)
try { [Console]::OutputEncoding = $OutputEncoding } catch { $Error.Clear() }

# Every variable, function and alias, as fields of a report. A variable that is not plain text has no value there.
$__miyagi.Definitions = {
  foreach ($it in $ExecutionContext.InvokeProvider.ChildItem.Get([string[]]('variable:', 'function:', 'alias:'), $false, $true, $false)) {
    if ($it -is [Management.Automation.AliasInfo]) { 'a' + $it.Name + '=' + $it.Definition }
    elseif ($it -is [Management.Automation.FunctionInfo]) { 'f' + $it.Name + '=function ' + $it.Name + ' {' + $it.Definition + '}' }
    elseif ($it.Value -is [string] -or $it.Value -is [ValueType]) { 'v' + $it.Name + '=' + $it.Value }
    else { 'v' + $it.Name }
  }
}

$__miyagi.Save = {
  if (-not $__miyagi.Report) { return }
  $fields = [Collections.Generic.List[string]]::new()
  $fields.AddRange([string[]]('', "B$($__miyagi.Turn)", "S$($__miyagi.Code)"))
  $fields.Add('D' + $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath + "`n")
  $after = [Environment]::GetEnvironmentVariables()
  foreach ($name in $after.Keys) {
    if ($after[$name] -cne $__miyagi.Before[$name]) { $fields.Add('x' + $name + '=' + $after[$name]) }
  }
  foreach ($name in $__miyagi.Before.Keys) {
    if (-not $after.Contains($name)) { $fields.Add('x' + $name) }
  }
  foreach ($field in $__miyagi.Defined) { $fields.Add($field.Replace("`0", ' ')) }
  $bytes = [Text.Encoding]::UTF8.GetBytes(($fields -join "`0") + "`0E`0")
  $file = [IO.FileStream]::new($__miyagi.Report, 'Open', 'Write', 'ReadWrite')
  $file.Write($bytes, 0, $bytes.Length)
  $file.Dispose()
}

$__miyagi.Run = {
  # A failure that prints nothing hands `$?` on from the line before.
  $__miyagi.Lead = if ($__miyagi.Code) { 'Write-Error x -ErrorAction Ignore; ' } else { '' }
  $__miyagi.Ok = $__miyagiErrors = $null
  $__miyagi.Error = if ($Error.Count) { $Error[0] }
  $null = [Management.Automation.Language.Parser]::ParseInput($__miyagi.Line, [ref]$null, [ref]$__miyagiErrors)
  if ($__miyagiErrors) {
    [Console]::Error.WriteLine('ParserError: ' + $__miyagiErrors[0].ToString())
    $__miyagi.Code = 1
    return
  }
  if (-not $__miyagi.Line.Contains('$?')) { $__miyagi.Lead = '' }
  # The loop catches a stray `break`.
  do { . ([scriptblock]::Create($__miyagi.Lead + $__miyagi.Line + "`n`n" + '$__miyagi.Ok = $?')) | Out-Default } while ($false)
  $__miyagi.IsOwnError = $Error.Count -and -not [object]::ReferenceEquals($Error[0], $__miyagi.Error)
  $__miyagi.Native = $ExecutionContext.SessionState.PSVariable.GetValue('LASTEXITCODE')
  # The line left early, with `return`.
  if ($null -eq $__miyagi.Ok) { $__miyagi.Ok = -not $__miyagi.Native }
  $__miyagi.Code = if ($__miyagi.Ok) { 0 } elseif ($__miyagi.Native -and -not $__miyagi.IsOwnError) { $__miyagi.Native } else { 1 }
}

$__miyagi.Defined = @()
$__miyagi.Own = ''
if ($__miyagi.Requests) {
  $__miyagi.Reader = [IO.StreamReader]::new([IO.FileStream]::new($__miyagi.Requests, 'Open', 'Read', 'ReadWrite'))
  $__miyagi.Given = [Collections.Generic.HashSet[string]]::new([string[]](& $__miyagi.Definitions))
}
while ($true) {
  $__miyagi.Before = [Environment]::GetEnvironmentVariables()
  # Inside `try`, an error that would end one statement ends them all. So only a line that may throw gets one.
  if (-not $__miyagi.Line) {
  } elseif ("$($__miyagi.Line) $($__miyagi.Own) $ErrorActionPreference" -match '\b(throw|stop)(?![\w-])') {
    try { . $__miyagi.Run } catch { [Console]::Error.WriteLine($_.ToString()); $__miyagi.Code = 1 }
  } else {
    . $__miyagi.Run
  }
  if ($__miyagi.Requests) {
    $__miyagi.Defined = @(& $__miyagi.Definitions).Where({ -not $__miyagi.Given.Contains($_) })
    $__miyagi.Own = $__miyagi.Defined -clike 'f*'
  }
  & $__miyagi.Save
  $__miyagi.Request = if ($__miyagi.Requests) { $__miyagi.Reader.ReadLine() }
  if (-not $__miyagi.Request) { exit $__miyagi.Code }
  & {
    $__miyagi.Turn, $folder, $__miyagi.Line, $changes = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($__miyagi.Request)).Split("`0")
    if ($folder) { Set-Location -LiteralPath $folder }
    foreach ($change in $changes) {
      $name, $value = $change.Split([char[]]'=', 2)
      $ExecutionContext.InvokeProvider.Item.Set("env:$name", $value) > $null
    }
  }
}
