# Copy to .gitlab-ci.yml, and set the three variables.
variables:
  IV4XR: ./iv4xr
  SPECS: specs/examples
  KNOWN: specs/examples/nightly/known.yaml

stages: [play, merge]

default:
  image: maven:3-eclipse-temurin-17

play:
  stage: play
  parallel: 3
  script:
    - '"$IV4XR" run "$SPECS" --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --retries 1 --out "shards/$CI_NODE_INDEX"'
  artifacts:
    when: always
    paths: [shards/]

merge:
  stage: merge
  when: always
  script:
    - '"$IV4XR" merge shards/* --history iv4xr-history --out iv4xr-results'
  after_script:
    # Commit this file as KNOWN to accept what the run found.
    - if [ -f "$KNOWN" ]; then cp "$KNOWN" iv4xr-results/proposed-known.yaml; fi
    - '"$IV4XR" accept iv4xr-results -o iv4xr-results/proposed-known.yaml'
  cache:
    key: iv4xr-history-$CI_COMMIT_REF_SLUG
    paths: [iv4xr-history/]
    when: always
  artifacts:
    when: always
    paths: [iv4xr-results/]
    reports:
      junit: iv4xr-results/junit.xml
