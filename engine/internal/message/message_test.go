package message

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{(\w+)(?::(?:cell|cells|ship|ship-and-length|ships|lengths|direction))?\}`)

func TestKeysAndTemplatesAreWellFormed(t *testing.T) {
	key := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	for name, template := range English {
		if !key.MatchString(name) || strings.ContainsAny(placeholder.ReplaceAllString(template, ""), "{}") {
			t.Errorf("%s: %s", name, template)
		}
		if len(namesIn(template)) > maxValues {
			t.Errorf("%s has more than %d values", name, maxValues)
		}
	}
}

func TestEveryKeyIsUsedWithTheValuesOfItsTemplate(t *testing.T) {
	unused := maps.Clone(English)
	eachCallOfNew(t, func(at token.Position, args []ast.Expr) {
		key := literal(args[0])
		template, ok := English[key]
		if !ok {
			t.Errorf("%s: the key %q is not in the catalogue", at, key)
		}
		var names []string
		for i := 1; i < len(args); i += 2 {
			names = append(names, literal(args[i]))
		}
		if slices.Sort(names); len(args)%2 == 0 || !slices.Equal(names, namesIn(template)) {
			t.Errorf("%s: %s is given %v, want a value for each of %v", at, key, names, namesIn(template))
		}
		delete(unused, key)
	})
	for key := range unused {
		t.Errorf("%s is never used", key)
	}
}

func namesIn(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// literal returns the string that an expression is, or "" if it is anything else.
func literal(expr ast.Expr) (text string) {
	if lit, ok := expr.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(lit.Value)
	}
	return text
}

// eachCallOfNew visits every message.New in the engine's sources.
func eachCallOfNew(t *testing.T, visit func(token.Position, []ast.Expr)) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && isMessageNew(call.Fun) {
				visit(files.Position(call.Pos()), call.Args)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func isMessageNew(expr ast.Expr) bool {
	selector, ok := expr.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	pkg, ok := selector.X.(*ast.Ident)
	return ok && pkg.Name == "message" && selector.Sel.Name == "New"
}

type sloops struct{}

func (sloops) ShipName(int) string { return "sloop" }

func TestAMessageGivesPlainValuesAndItsEnglish(t *testing.T) {
	type values = map[string]any
	for _, c := range []struct {
		message Message
		values  values
		english string
	}{
		{Message{}, values{}, ""},
		{New("not-a-save", "text", "{text}"), values{"text": "{text}"}, "“{text}” is not a saved game."},
		{New("ships-missing", "ships", Ships(sloops{}, []int{4, 2, 2})), values{"ships": []int{4, 2, 2}}, "The fleet still needs a sloop (4), 2 sloops (2)."},
		{
			New("mark-not-afloat-on", "ship", Ship(sloops{}, 2), "cells", Cells("A1-A2")),
			values{"ship": 2, "cells": []string{"A1", "A2"}}, "No sloop (2) is afloat to sink on A1-A2.",
		},
		{New("save-breaks-rules", "cause", New("game-over")), values{"cause": New("game-over")}, "The save breaks the rules. The game is over."},
	} {
		if got := maps.Collect(c.message.Values()); !reflect.DeepEqual(got, c.values) || c.message.String() != c.english {
			t.Errorf("got %v and %q, want %v and %q", got, c.message, c.values, c.english)
		}
	}
}

func TestMessagesWithListsCompare(t *testing.T) {
	missing := func(lengths ...int) Message { return New("ships-missing", "ships", Ships(sloops{}, lengths)) }
	if one := missing(3, 2); one != missing(3, 2) || one == missing(3) {
		t.Error("messages do not compare by their values")
	}
}
