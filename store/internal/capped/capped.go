// Package capped limits the memory and file size of a test that imports it, on
// Linux. One flipped bit can make bbolt take gigabytes of either.
package capped
