explain.blank:
  kind: usage
  cause: The command line is blank.
  remedy: Put it after two dashes, as in `miyagi explain -- 'ls -la | wc -l'`.
diagnose.no_output:
  kind: usage
  cause: There is neither error output nor an exit code to diagnose.
  remedy: Pipe the error in, as in `make 2>&1 | miyagi diagnose -- make`, or pass --exit-code.
diagnose.endless:
  cause: The error output went on for more than 4 GiB.
  remedy: Pipe in its end alone, as in `tail -n 500 build.log | miyagi diagnose -- make`.
