PORT ?= 8080
GAMES ?= 10000
TRIALS ?= 500

STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
ACTIONLINT := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

TOOL := go run ./web/tool
NPM_TOOLS := web/node_modules/.package-lock.json

# A feature's Go packages are engine/FEATURE, or those that are named here.
GO_friends := engine/duel
GO_play := engine/game
GO_review := engine/coach
GO_engine := wasm/...
GO_TESTS := $(addprefix ./,$(if $(FEATURE),$(or $(GO_$(FEATURE)),$(wildcard engine/$(FEATURE))),...))
NODE_TESTS := $(wildcard web/test/$(or $(FEATURE),*)/*.test.js)

.PHONY: help run dist package test in-chromium in-go in-node test-browsers test-slow lint size bench

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-14s %s\n", $$1, $$2 }'

run: dist ## Build the site and serve it on loopback (PORT=8080)
	@$(TOOL) serve '$(PORT)'

dist: ## Build the static site in dist/
	@$(TOOL) build

package: dist ## Pack that site as battleship-site.tar.gz
	@$(TOOL) pack battleship-site.tar.gz

test: dist $(NPM_TOOLS) ## Run the Go, Node and browser tests, or those of one folder of web/test (FEATURE=puzzle)
	$(if $(wildcard web/test/$(FEATURE)),,$(error There is no web/test/$(FEATURE)))
	@$(MAKE) --no-print-directory -j2 in-chromium in-go in-node

# The browser's tests often wait, so the others run beside them.
in-chromium:
	cd web && sh with-chromium.sh npx playwright test --pass-with-no-tests test/$(FEATURE)

in-go:
	$(if $(GO_TESTS),go test $(GO_TESTS))

in-node:
	$(if $(NODE_TESTS),node --test --test-reporter=dot $(NODE_TESTS))

test-browsers: dist ## Play the game in WebKit and Firefox, where they can be had
	cd web && sh with-browsers.sh node --test --test-reporter=spec test/browsers/play.js

test-slow: ## Run the long checks of the odds, the computer, the games, the coach, the helper and the puzzles
	go test -timeout 90m -v ./engine/odds ./engine/bot ./engine/game ./engine/coach ./engine/helper ./engine/puzzle ./engine/cmd/trials -slow

lint: .tools/staticcheck .tools/actionlint $(NPM_TOOLS) ## Check the format, types and style of all code
	@unformatted=$$(gofmt -l engine wasm web/tool); test -z "$$unformatted" || { echo "Run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	.tools/staticcheck ./...
	GOOS=js GOARCH=wasm .tools/staticcheck ./...
	.tools/actionlint .github/workflows/*.yml
	cd web && npx prettier --check '**/*.{js,css,ts}' 'site/text/**/*.json' site/mini.html
	cd web && npx eslint . && npx tsc -p tsconfig.json && npx tsc -p tsconfig.sw.json

size: dist ## Show the gzipped sizes, and fail if they are over their limits
	@$(TOOL) size

bench: dist $(NPM_TOOLS) ## Score the computer's levels (GAMES=10000), the expert, the coach and Salvo (TRIALS=500), and time the page and the puzzles
	go run ./engine/cmd/arena -games $(GAMES)
	go run ./engine/cmd/trials -games $(TRIALS)
	go test -run '^$$' -bench RandomFleet ./engine
	cd web && sh with-chromium.sh node bench/calls.js
	cd web && sh with-chromium.sh node bench/rules.js
	cd web && sh with-chromium.sh node bench/salvo.js
	cd web && sh with-chromium.sh node bench/puzzles.js $(abspath $(PUZZLES))
	cd web && sh with-chromium.sh node bench/verdicts.js $(abspath $(PUZZLES))
	cd web && sh with-chromium.sh node bench/page.js
	cd web && sh with-chromium.sh node bench/first-visit.js
	cd web && sh with-chromium.sh node bench/storage.js

$(NPM_TOOLS): web/package.json web/package-lock.json
	cd web && npm ci

.tools/staticcheck: Makefile
	GOBIN="$(CURDIR)/.tools" go install $(STATICCHECK) && touch $@

.tools/actionlint: Makefile
	GOBIN="$(CURDIR)/.tools" go install $(ACTIONLINT) && touch $@
