# Copy to .github/workflows/, and set the three variables.
name: Playtests

on:
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 2 * * *"

permissions:
  contents: read

env:
  IV4XR: ./iv4xr
  SPECS: specs/examples
  KNOWN: specs/examples/nightly/known.yaml

jobs:
  # Chosen once, because all shards must be balanced by the same times, also when one is run again.
  times:
    runs-on: ubuntu-24.04
    outputs:
      key: ${{ steps.latest.outputs.cache-matched-key }}
    steps:
      - id: latest
        uses: actions/cache/restore@v4
        with:
          path: iv4xr-results/results.json
          key: iv4xr-times-${{ github.run_id }}
          restore-keys: iv4xr-times-
          lookup-only: true

  shard:
    needs: times
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - if: needs.times.outputs.key != ''
        uses: actions/cache/restore@v4
        with:
          path: iv4xr-results/results.json
          key: ${{ needs.times.outputs.key }}
      - name: Play
        env:
          INDEX: ${{ matrix.shard }}
          COUNT: ${{ strategy.job-total }}
        # With exec, the signal of a cancelled job reaches the runner.
        run: >-
          exec "$IV4XR" run "$SPECS" --shard "$INDEX/$COUNT" --balance iv4xr-results/results.json
          --retries 1 --out shard
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - uses: actions/download-artifact@v4
        with: {pattern: shard-*, path: shards}
      - uses: actions/cache/restore@v4
        with:
          path: iv4xr-history
          key: iv4xr-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: iv4xr-history-
      - name: Merge
        run: '"$IV4XR" merge shards/* --history iv4xr-history --out iv4xr-results'
      - name: Compare with the last run
        if: ${{ !cancelled() && hashFiles('iv4xr-results/results.json') != '' }}
        run: |
          if [ -f iv4xr-history/last.json ]; then
            "$IV4XR" compare iv4xr-history/last.json iv4xr-results --markdown >>"$GITHUB_STEP_SUMMARY" || true
          fi
          cp iv4xr-results/results.json iv4xr-history/last.json
          # Commit this file as KNOWN to accept what the run found.
          if [ -f "$KNOWN" ]; then cp "$KNOWN" iv4xr-results/proposed-known.yaml; fi
          "$IV4XR" accept iv4xr-results -o iv4xr-results/proposed-known.yaml
      - if: ${{ !cancelled() && hashFiles('iv4xr-results/results.json') != '' }}
        uses: actions/cache/save@v4
        with:
          path: iv4xr-history
          key: iv4xr-history-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() && hashFiles('iv4xr-results/results.json') != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: iv4xr-results
          path: iv4xr-results
          overwrite: true
      - if: ${{ !cancelled() && hashFiles('iv4xr-results/results.json') != '' }}
        uses: actions/cache/save@v4
        with:
          path: iv4xr-results/results.json
          key: iv4xr-times-${{ github.run_id }}-${{ github.run_attempt }}
