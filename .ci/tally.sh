# Sourced by .ci/run. Runs steps, counts their results, and ends the output with "N passed, N failed".
passed=0
failed=0
failed_steps=()
results=$(mktemp)

# Counts as one. A failure does not stop the steps after it.
check() {
  echo "==> $*"
  if "$@"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    failed_steps+=("$*")
    return 1
  fi
}

# Counts as its tests do. The command must take jest's --outputFile.
suite() {
  echo "==> $*"
  local status=0 passes failures
  : > "$results"
  "$@" "--outputFile=$results" || status=$?
  read -r passes failures < <(node -e '
    const results = JSON.parse(fs.readFileSync(process.argv[1], "utf8") || "{}");
    const { numPassedTests = 0, numFailedTests = 0, numRuntimeErrorTestSuites = 0 } = results;
    console.log("%s", `${numPassedTests} ${numFailedTests + numRuntimeErrorTestSuites}`);
  ' "$results")
  # A suite that crashed, or ran nothing, has failed although no test says so.
  if ((failures == 0 && (status != 0 || passes == 0))); then failures=1; fi
  passed=$((passed + passes))
  failed=$((failed + failures))
  if ((failures > 0)); then failed_steps+=("$*"); fi
}

finish() {
  local status=$? step
  rm -f "$results"
  if ((status != 0 && failed == 0)); then failed=1; fi
  for step in "${failed_steps[@]}"; do echo "Failed: $step"; done
  echo "$passed passed, $failed failed"
  exit $((failed > 0))
}
trap finish EXIT
trap 'exit 1' INT TERM
