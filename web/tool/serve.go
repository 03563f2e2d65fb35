package main

import (
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"strconv"
)

// serve offers dist/ on loopback. Port 0 picks a free one.
func serve(port string) error {
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("PORT must be a number up to 65535, not %q", port)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		// Systems name the cause differently, so the advice does not depend on it.
		return fmt.Errorf("port %s is already in use, or not allowed; pick another with: make run PORT=<number>\n(%w)", port, err)
	}
	address := "http://" + listener.Addr().String() + "/"
	fmt.Printf("Battleship is at %s\nWith the hidden grid showing: %s?debug\nCtrl-C stops it.\n", address, address)
	return http.Serve(listener, fresh(os.DirFS(distDir)))
}

// fresh serves a site so that a reload always shows the latest build. A build's
// own files never change, so the browser may keep those for the service worker.
func fresh(site fs.FS) http.Handler {
	server := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Dir(r.URL.Path) == "/" {
			w.Header().Set("Cache-Control", "no-store")
		} else {
			w.Header().Set("Cache-Control", "max-age=600")
		}
		server.ServeHTTP(w, r)
	})
}
