package checked

import "os"

// Windows replaces or deletes no file that a process has open, so there is no lock worth changing.

func lockAlone(*os.File) error { return nil }

func unlock(*os.File) error { return nil }
