### Why something is not being saved. $key names a store.

storage-blocked = This browser has blocked storage, so nothing can be saved. Everything still works, but what you do now is kept only until you leave this page.
storage-full = This browser’s storage is full, so nothing more can be saved. Everything still works, but what you do now is kept only until you leave this page.
storage-damaged = Some saved data ({ $key }) is damaged and cannot be read. It has been left as it is. Everything still works, but nothing more is saved there.
storage-newer = Some saved data ({ $key }) is from a newer version of this site. It has been left as it is. Everything still works, but nothing more is saved there.
storage-manage = Manage your data
storage-dismiss = Dismiss
