# Sourced by .ci/run. Runs steps, counts their results, and ends the output with "N passed, N failed".
passed=0
failed=0
failed_steps=()
scratch=$(mktemp -d)
results=$scratch/results
started_steps=()
started_pids=()

announce() {
  printf '==> [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$1"
}

# Takes a step's exit code and its name.
count() {
  if (($1 == 0)); then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    failed_steps+=("$2")
    return 1
  fi
}

# Counts as one. A failure does not stop the steps after it.
check() {
  announce "$*"
  "$@"
  count $? "$*"
}

# Like check, but it runs beside the steps after it. await_checks prints its output and counts it.
start_check() {
  "$@" > "$scratch/${#started_steps[@]}.log" 2>&1 &
  started_pids+=($!)
  started_steps+=("$*")
}

await_checks() {
  local index status
  for index in "${!started_steps[@]}"; do
    wait "${started_pids[index]}"
    status=$?
    announce "${started_steps[index]}"
    cat "$scratch/$index.log"
    count "$status" "${started_steps[index]}"
  done
  started_steps=()
  started_pids=()
}

# Counts as its tests do. The command must take jest's --outputFile.
suite() {
  announce "$*"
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
  await_checks
  rm -rf "$scratch"
  if ((status != 0 && failed == 0)); then failed=1; fi
  for step in "${failed_steps[@]}"; do echo "Failed: $step"; done
  echo "$passed passed, $failed failed"
  exit $((failed > 0))
}
trap finish EXIT
trap 'exit 1' INT TERM
