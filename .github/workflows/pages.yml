name: Test and deploy

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A run that joins a group cancels the one that waits there, so each commit has a group of
# its own. The deploy job sees to it that only the latest commit is deployed.
concurrency: pages-${{ github.ref }}-${{ github.sha }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: '1.26.x'
          cache: false
      - name: Find the site's address for link previews, if Pages is on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "SITE_URL=$address" >> "$GITHUB_ENV"
          fi
      - name: Allow the user namespaces that WebKit's sandbox needs
        run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run # which may have lost its run bit in a zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: branch
        name: Find the latest commit, in case this is an old run started again
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          latest=$(gh api "repos/$GITHUB_REPOSITORY/commits/$GITHUB_REF_NAME" --jq .sha)
          echo "latest=$latest" >> "$GITHUB_OUTPUT"
      - id: deploy
        if: steps.branch.outputs.latest == github.sha
        uses: actions/deploy-pages@v5
