# shellcheck shell=bash
# What the check scripts share. Each works in a folder of its own, which goes when it ends.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)

clean_up() {
	local job
	# The latest first, since it may depend on those before.
	for job in $(jobs -p | tac); do
		kill "$job" 2>/dev/null || continue
		wait "$job" || :
	done
	rm -rf --one-file-system "$work"
}
trap clean_up EXIT

fail() {
	echo "FAIL  $*" >&2
	exit 1
}

pass() { echo "ok    $* (at $SECONDS s)"; }

need() {
	local program
	for program; do
		command -v "$program" >/dev/null || fail "this check needs $program"
	done
}

# exits CODE COMMAND...: what the command prints is kept in $work/output.
exits() {
	local code=0
	"${@:2}" >"$work/output" 2>&1 </dev/null || code=$?
	[[ $code == "$1" ]] || fail "exit $code, not $1, from ${*:2}"$'\n'"$(tail -n 40 "$work/output")"
}

# says TEXT: the last command of `exits` printed it.
says() { grep -qF -- "$1" "$work/output" || fail "no '$1' in:"$'\n'"$(tail -n 40 "$work/output")"; }

# await COMMAND...: waits until it succeeds.
await() {
	local deadline=$((SECONDS + 120))
	until "$@" >"$work/awaited" 2>&1; do
		((SECONDS < deadline)) || fail "waited in vain for $*"$'\n'"$(tail "$work/awaited")"
		sleep 0.2
	done
}

# unpack FOLDER: unpacks the archive that Maven built last.
unpack() {
	local archives=("$root"/cli/target/iv4xr-*.tar.gz)
	[[ ${#archives[@]} == 1 && -f ${archives[0]} ]] || fail "cli/target must hold one archive; run mvn clean package"
	mkdir -p "$1"
	tar -xzf "${archives[0]}" -C "$1" --strip-components=1
}

# first_run COMMAND...: a new user's first two commands, in the working folder, with no display and no fonts.
first_run() (
	unset DISPLAY WAYLAND_DISPLAY
	echo '<fontconfig/>' >"$work/fonts.conf"
	export FONTCONFIG_FILE=$work/fonts.conf
	exits 0 "$@" init
	JAVA_OPTS=-Xlog:library:file=libraries.log exits 0 "$@" run first.yaml
	says '1 passed'
	[[ $(head -c 4 iv4xr-results/tests/*/heatmap.png) == $'\x89PNG' ]] || fail "no heatmap.png"
	grep -q libawt_headless libraries.log || fail "the heatmap was not drawn headless"
	! grep libfontmanager libraries.log || fail "the run loaded the JVM's font library"
)

# starts_from_class_data COMMAND...
starts_from_class_data() {
	JAVA_OPTS=-Xlog:class+load exits 0 "$@" --version
	says 'dev.iv4xr.cli.Main source: shared objects file'
}

# endless_spec FILE: its second test runs until it is interrupted.
endless_spec() {
	echo 'f,f:a^me,f' >"$(dirname "$1")/endless.csv"
	cat >"$1" <<-'END'
		sut: {connector: lab-sim, with: {level: endless.csv}}
		tests:
		  - {name: quick, goal: {wait: {until: true}}}
		  - {name: endless, budget: 9000000000, goal: {wait: {until: "false"}}}
	END
}

# terminated PID [JOB]: TERM to the process makes the job, by default the same, exit 143.
terminated() {
	local code=0
	kill -TERM "$1"
	wait "${2:-$1}" || code=$?
	[[ $code == 143 ]] || fail "exit $code after TERM, not 143"
}

# has_statuses RESULTS STATUS...: the tests ended so, in this order.
has_statuses() {
	local statuses
	statuses=$(jq -r '[.tests[].status] | join(" ")' "$1/results.json")
	[[ $statuses == "${*:2}" ]] || fail "the tests in $1 are '$statuses', not '${*:2}'"
}
