module battleship

go 1.26

ignore ./web/node_modules
