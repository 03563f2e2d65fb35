package main

import (
	"path"
	"regexp"
	"slices"
)

// staticImport matches an import or a re-export as Prettier writes it, and not a call of import().
var staticImport = regexp.MustCompile(`(?m)^(?:import|export) (?:[\w\s{},*$]+ from )?'(\.[^']+)';`)

// importedBy lists some modules and all that must arrive before they can run, the nearest first.
func (f files) importedBy(entries ...string) []string {
	modules := slices.Clone(entries)
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllStringSubmatch(f[modules[i]], -1) {
			if name := path.Join(path.Dir(modules[i]), match[1]); !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}
