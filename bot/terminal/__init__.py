"""The transport behind `wordler chat`: typed lines in, replies printed."""
