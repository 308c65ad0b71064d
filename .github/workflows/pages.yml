# Publishes the static site. Once, in the repository's settings, set Pages > Source to GitHub Actions.
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: true

jobs:
  export:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v5
        with:
          path: ~/.cache/humorcity
          key: parts-${{ hashFiles('humorcity/site/static/pins/*', 'humorcity/site/static/library.py') }}
      - run: pip install .
        env:
          HUMORCITY_PLAIN: "1" # the browser can't use the compiled engine
      - run: humorcity export "$RUNNER_TEMP/site" --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
