package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// table has a row for each measure, and a column for each run.
type table struct {
	columns, rows []string
	cells         map[[2]string]string
}

// begin starts a column.
func (b *bench) begin(run string) {
	column := strings.TrimSpace(filepath.Base(b.command[0]) + " " + run)
	for slices.Contains(b.table.columns, column) {
		column += "'"
	}
	b.table.columns = append(b.table.columns, column)
	fmt.Fprintln(os.Stderr, column+"…")
}

// report fills a cell of the newest column, and shows it as progress.
func (b *bench) report(row, format string, values ...any) {
	t, cell := b.table, fmt.Sprintf(format, values...)
	if t.cells == nil {
		t.cells = map[[2]string]string{}
	}
	if !slices.Contains(t.rows, row) {
		t.rows = append(t.rows, row)
	}
	t.cells[[2]string{row, t.columns[len(t.columns)-1]}] = cell
	fmt.Fprintf(os.Stderr, "  %s: %s\n", row, cell)
}

func (t *table) print(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(out, "\t"+strings.Join(t.columns, "\t"))
	for _, row := range t.rows {
		line := row
		for _, column := range t.columns {
			line += "\t" + t.cells[[2]string{row, column}]
		}
		_, _ = fmt.Fprintln(out, line) // Flush reports any error
	}
	return out.Flush()
}

// percentile returns milliseconds.
func percentile(times []time.Duration, percent int) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return milliseconds(times[(len(times)-1)*percent/100])
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
